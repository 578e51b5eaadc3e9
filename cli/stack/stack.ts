import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure, reason } from '../failure';
import { repeat } from '../repeat';
import { disclosure, parseSettings } from '../settings';
import { exportTo, PROJECT_ID, restoreSignIns, warmWorkers } from './calls';
import { openDataFolder, type DataFolder } from './data';
import { emulatorsConfig, logTail, startEmulators } from './emulators';
import { ensureJava } from './java';
import { lanAddress } from './lan';
import { choosePorts, LOOPBACK, type Ports } from './ports';
import { buildChanged, FUNCTIONS_BUNDLE, writeProject } from './project';

export const SAVE_SECONDS = 15;

export interface StackOptions {
  /** The folder that keeps the data between runs. With none, nothing is kept. */
  data?: string;
  saveEveryMs?: number;
  /** The site's port. With none, any free one. */
  port?: number;
  lan?: boolean;
  /** Extra environment for the functions, such as PARLOUR_SETTINGS. */
  env?: Record<string, string>;
  /** Another entry file for the functions, and the callables that it exports beside `api`. */
  functions?: { entry: string; callables: string[] };
  /** False skips building the site, for callers that open no page. */
  site?: boolean;
  /** How many calls run at once. Each has a process, warmed at the start; further calls queue. */
  workers?: number;
  /** Receives each line of the log. */
  onLog?: (line: string) => void;
}

export interface Stack {
  url: string;
  lanUrl?: string;
  projectId: string;
  ports: Ports;
  /** Points the Admin SDK, and the tests, at this stack. */
  env: Record<string, string>;
  /** The process whose children are Java and the function workers. */
  pid: number;
  /** The project that the emulators run. They reload its functions and rules when those change. */
  folder: string;
  /** The file that holds the emulators' and the functions' output. */
  log: string;
  /** Settles when the emulators have ended, for any reason. */
  exited: Promise<void>;
  /** Saves the data, and ends every process. */
  stop(): Promise<void>;
}

/** Builds what has changed, then starts the Auth, Firestore, Functions and Hosting emulators. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const undo: (() => unknown)[] = [];
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= unwind(undo));
  try {
    return { ...(await launch(options, undo)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Takes every step, last first, even if one fails. */
async function unwind(steps: (() => unknown)[]): Promise<void> {
  try {
    await steps.pop()?.();
  } finally {
    if (steps.length > 0) await unwind(steps);
  }
}

async function launch(options: StackOptions, undo: (() => unknown)[]): Promise<Omit<Stack, 'stop'>> {
  const { lan = false, env = {}, functions, site = true, workers = 3, onLog } = options;
  const data = options.data ? openDataFolder(options.data) : undefined;
  undo.push(() => data?.release());
  const java = await ensureJava();
  const parts = await buildChanged(site);

  const ports = await choosePorts({ ...data?.lastPorts, hosting: options.port });
  const url = `http://${LOOPBACK}:${ports.hosting}`;
  const address = lan ? lanAddress() : undefined;
  const lanUrl = address && `http://${address}:${ports.hosting}`;
  data?.record(url, ports);

  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  undo.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeProject(folder, {
    config: {
      firebase: { projectId: PROJECT_ID, apiKey: 'demo-key', authDomain: `${PROJECT_ID}.firebaseapp.com` },
      emulators: { auth: ports.auth, firestore: ports.firestore },
      lanUrl,
      ...disclosure(parseSettings(env.PARLOUR_SETTINGS ?? process.env.PARLOUR_SETTINGS, 'PARLOUR_SETTINGS')),
    },
    url: lanUrl ?? url,
    callables: functions?.callables,
    emulators: emulatorsConfig(ports, lan),
  });
  if (functions) await parts?.bundleFunctions(functions.entry, join(folder, FUNCTIONS_BUNDLE));
  // Java reads a copy, as it cannot open a path with accents under every locale.
  const snapshot = data?.snapshot && join(folder, 'import');
  if (data?.snapshot && snapshot) cpSync(data.snapshot, snapshot, { recursive: true });

  const log = data?.log ?? join(folder, 'emulators.log');
  const emulators = startEmulators({ folder, log, java, workers, env, snapshot, onLog });
  undo.push(emulators.stop);
  await emulators.ready;
  await Promise.all([warmWorkers(ports, workers), snapshot && restoreSignIns(ports, snapshot)]).catch((error) => {
    throw new Failure(`${logTail(log)}\n\nThe emulators did not start: ${reason(error)}`);
  });
  if (data) undo.push(keepSaving(data, ports, join(folder, 'export'), options.saveEveryMs ?? SAVE_SECONDS * 1000));

  const { pid, exited } = emulators;
  const found = { url, projectId: PROJECT_ID, ports, log };
  const adminEnv = {
    ...env,
    GCLOUD_PROJECT: PROJECT_ID,
    FIRESTORE_EMULATOR_HOST: `${LOOPBACK}:${ports.firestore}`,
    FIREBASE_AUTH_EMULATOR_HOST: `${LOOPBACK}:${ports.auth}`,
    METADATA_SERVER_DETECTION: 'none',
    PARLOUR_STACK: JSON.stringify(found),
  };
  return { ...found, lanUrl, env: adminEnv, pid, folder, exited };
}

/** The function returned saves one last time. */
function keepSaving(data: DataFolder, ports: Ports, scratch: string, everyMs: number): () => Promise<void> {
  const save = async () => {
    try {
      await exportTo(ports, scratch);
      data.keep(scratch);
    } catch (error) {
      throw new Failure(`The latest changes could not be saved (${reason(error)}). The previous snapshot is whole.`);
    }
  };
  const stopRepeating = repeat(everyMs, save, (error) => console.error(reason(error)));
  return () => stopRepeating().then(save);
}
