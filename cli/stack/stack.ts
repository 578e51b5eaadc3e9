import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../failure';
import { isCheckout } from '../root';
import { emulatorsConfig, logTail, LOOPBACK, PROJECT_ID, startEmulators } from './emulators';
import { choosePorts, type Ports } from './ports';
import { FUNCTIONS_BUNDLE, writeProject } from './project';

export interface StackOptions {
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
}

export interface Stack {
  url: string;
  projectId: string;
  ports: Ports;
  /** Points the Admin SDK, and the tests, at this stack. */
  env: Record<string, string>;
  /** The process whose children are the function workers. */
  pid: number;
  /** The file that holds the emulators' and the functions' output. */
  log: string;
  stop(): Promise<void>;
}

/** Builds what has changed, then starts the Auth, Firestore, Functions and Hosting emulators. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const { lan = false, env = {}, functions, site = true, workers = 3 } = options;
  const parts = isCheckout ? await import('@/scripts/parts') : undefined;
  await Promise.all([site && parts?.buildSite(), parts?.buildFunctions()]);

  const ports = await choosePorts({ hosting: options.port });
  const url = `http://${LOOPBACK}:${ports.hosting}`;
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const log = join(folder, 'emulators.log');
  writeProject(folder, {
    config: {
      firebase: { projectId: PROJECT_ID, apiKey: 'demo-key', authDomain: `${PROJECT_ID}.firebaseapp.com` },
      emulators: { auth: ports.auth, firestore: ports.firestore },
    },
    callables: ['api', ...(functions?.callables ?? [])],
    emulators: emulatorsConfig(ports, lan),
  });
  if (functions) await parts?.bundleFunctions(functions.entry, join(folder, FUNCTIONS_BUNDLE));

  const emulators = startEmulators({ folder, log, workers, env });
  const stop = async () => {
    await emulators.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await emulators.ready;
    await Promise.all(Array.from({ length: workers }, () => warm(url, log)));
  } catch (error) {
    await stop();
    throw error;
  }
  const adminEnv = {
    ...env,
    GCLOUD_PROJECT: PROJECT_ID,
    FIRESTORE_EMULATOR_HOST: `${LOOPBACK}:${ports.firestore}`,
    FIREBASE_AUTH_EMULATOR_HOST: `${LOOPBACK}:${ports.auth}`,
    METADATA_SERVER_DETECTION: 'none',
    PARLOUR_STACK: JSON.stringify({ url, projectId: PROJECT_ID, ports, log }),
  };
  return { url, projectId: PROJECT_ID, ports, env: adminEnv, pid: emulators.pid, log, stop };
}

async function warm(url: string, log: string): Promise<void> {
  const response = await fetch(`${url}/api`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ data: { type: 'clock' } }),
  });
  const answer = await response.text();
  if (!response.ok) throw new Failure(`${logTail(log)}\n\nThe functions did not start: ${answer}`);
}
