import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DEFAULT_SETTINGS, type Settings } from '@/functions/src/settings';
import { Failure } from '../failure';
import { disclosure, parseSettings, settingsFromEnv } from '../settings';
import { buildChanged, writeProject } from '../stack/project';
import { reader, signIn, type Reader } from './google';
import { preflight } from './preflight';

const SETTINGS_FILE = 'parlour.settings.json';

export interface DeployOptions {
  settings?: string;
  check?: boolean;
}

/** Everything that leaves this computer. */
export interface Cloud {
  connect(projectId: string): Promise<Reader>;
  /** Runs the Firebase CLI in a folder, and says whether it succeeded. */
  firebase(folder: string, args: string[]): Promise<boolean>;
}

const GOOGLE: Cloud = {
  connect: async (projectId) => reader(projectId, await signIn(projectId)),
  async firebase(cwd, args) {
    const cli = createRequire(import.meta.url).resolve('firebase-tools/lib/bin/firebase.js');
    const env = {
      FUNCTIONS_DISCOVERY_TIMEOUT: '60',
      ...process.env,
      // The CLI runs in another folder, where a relative path would name nothing.
      ...(process.env.GOOGLE_APPLICATION_CREDENTIALS && {
        GOOGLE_APPLICATION_CREDENTIALS: resolve(process.env.GOOGLE_APPLICATION_CREDENTIALS),
      }),
    };
    const [code] = await once(spawn(process.execPath, [cli, ...args], { cwd, env, stdio: 'inherit' }), 'exit');
    return code === 0;
  },
};

/** The settings file, with PARLOUR_SETTINGS laid over it. */
function changedSettings(named: string | undefined): Partial<Settings> {
  const file = named ?? SETTINGS_FILE;
  if (named && !existsSync(named)) throw new Failure(`There is no settings file ${named}.`);
  return { ...(existsSync(file) && parseSettings(readFileSync(file, 'utf8'), file)), ...settingsFromEnv() };
}

/**
 * The CLI reads a function's region and limits by loading it with an empty environment, ignoring `.env`.
 * So the settings go into an entry file that runs before the bundle.
 */
function writeSettings(functions: string, settings: Partial<Settings>): void {
  const path = join(functions, 'package.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  const entry = [
    `process.env.PARLOUR_SETTINGS = ${JSON.stringify(JSON.stringify(settings))};`,
    `module.exports = require('./${manifest.main}');`,
  ];
  writeFileSync(join(functions, 'main.cjs'), `${entry.join('\n')}\n`);
  writeFileSync(path, JSON.stringify({ ...manifest, main: 'main.cjs' }, null, 2));
}

export async function deploy(projectId: string, options: DeployOptions, cloud = GOOGLE): Promise<void> {
  if (!/^[a-z][a-z0-9-]{4,28}[a-z0-9]$/.test(projectId) || projectId.startsWith('demo-')) {
    throw new Failure(
      `"${projectId}" is not the id of a real project. "npx firebase-tools projects:list" shows yours.`,
    );
  }
  const changed = changedSettings(options.settings);
  const { region, appCheck, minInstances, maxInstances } = { ...DEFAULT_SETTINGS, ...changed };
  if (!/^[a-z]+-[a-z]+\d+$/.test(region))
    throw new Failure(`region must look like europe-west1, and it is "${region}".`);
  if (maxInstances < Math.max(1, minInstances)) throw new Failure('maxInstances must be at least 1 and minInstances.');

  const { config, url } = await preflight(projectId, appCheck, await cloud.connect(projectId));
  console.log(`"${projectId}" has all that Parlour needs. Settings beyond the defaults: ${JSON.stringify(changed)}`);
  if (options.check) return;

  await buildChanged();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-deploy-'));
  try {
    writeProject(folder, { config: { ...config, ...disclosure(changed) }, url, region });
    writeSettings(join(folder, 'functions'), changed);
    // The firestore target holds the rules, the indexes and the TTL policies.
    if (!(await cloud.firebase(folder, ['deploy', '--project', projectId, '--only', 'firestore,functions,hosting']))) {
      throw new Failure('The deployment did not finish. Fix what the Firebase CLI names above; running again is safe.');
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  console.log(`Parlour is live at ${url}`);
}
