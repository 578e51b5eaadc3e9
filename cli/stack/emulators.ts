import { spawn } from 'node:child_process';
import { createWriteStream, readFileSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { Failure } from '../failure';
import { findProgram } from '../programs';
import { inRoot } from '../root';
import { PROJECT_ID } from './calls';
import { firestoreJarEnv } from './jar';
import { LOOPBACK, type Ports } from './ports';

/** A few tables never repay the processor time that Java's optimising compiler and parallel collector take. */
const JAVA_OPTIONS = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';

/** The `emulators` part of firebase.json. Only what a browser talks to ever listens beyond loopback. */
export function emulatorsConfig(ports: Ports, lan: boolean): object {
  const open = lan ? '0.0.0.0' : LOOPBACK;
  return {
    hosting: { host: open, port: ports.hosting },
    auth: { host: open, port: ports.auth },
    firestore: { host: open, port: ports.firestore, websocketPort: ports.websocket },
    functions: { host: LOOPBACK, port: ports.functions },
    hub: { host: LOOPBACK, port: ports.hub },
    eventarc: { host: LOOPBACK, port: ports.eventarc },
    tasks: { host: LOOPBACK, port: ports.tasks },
    ui: { enabled: false },
    singleProjectMode: false,
  };
}

export interface EmulatorsOptions {
  /** The project's folder. */
  folder: string;
  log: string;
  /** The folder that holds `java`. */
  java: string;
  workers: number;
  env: Record<string, string>;
  snapshot?: string;
  onLog?: (line: string) => void;
}

export interface Emulators {
  /** The process whose children are Java and the function workers. */
  pid: number;
  ready: Promise<void>;
  exited: Promise<void>;
  stop(): Promise<void>;
}

export const logTail = (log: string) => readFileSync(log, 'utf8').trimEnd().split('\n').slice(-25).join('\n');

export function startEmulators(options: EmulatorsOptions): Emulators {
  const { folder, log, workers, env, snapshot, onLog } = options;
  const command = { project: PROJECT_ID, site: PROJECT_ID, only: 'auth,firestore,functions,hosting', import: snapshot };
  const host = spawn(process.execPath, [inRoot('cli/stack/host.mjs'), JSON.stringify(command)], {
    cwd: folder,
    windowsHide: true,
    // Out of the terminal's reach, so that Ctrl-C leaves time to export the data.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: {
      ...process.env,
      ...firestoreJarEnv(folder),
      PATH: pathWith(options.java),
      JAVA_TOOL_OPTIONS: `${JAVA_OPTIONS} ${process.env.JAVA_TOOL_OPTIONS ?? ''}`.trim(),
      NO_COLOR: '1',
      IS_FIREBASE_CLI: 'true',
      METADATA_SERVER_DETECTION: 'none',
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      // A configuration of its own keeps the user's Firebase account out of a local run.
      XDG_CONFIG_HOME: folder,
      TMPDIR: folder,
      FUNCTIONS_DISCOVERY_TIMEOUT: '180',
      FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: folder,
      // Each simultaneous call needs a process. Waiting for a warm one is far quicker than starting another.
      FUNCTIONS_EMULATOR_PARALLEL: String(workers),
      ...env,
    },
  });
  const file = createWriteStream(log, { mode: 0o600 });
  const streams = [host.stdout, host.stderr].filter((stream) => stream !== null);
  for (const input of streams) {
    input.pipe(file, { end: false });
    if (onLog) createInterface({ input }).on('line', onLog);
  }

  let java: number | undefined;
  let stopping = false;
  const exited = new Promise<void>((resolve) => {
    host.on('exit', () => {
      // A host that was killed outright has had no chance to end its children.
      if (!stopping) for (const pid of [java, host.pid && -host.pid]) kill(pid);
    });
    host.on('close', () => file.end(() => resolve()));
  });
  const ready = new Promise<void>((resolve, reject) => {
    host.once('message', (message: { java: number }) => {
      java = message.java;
      resolve();
    });
    host.once('error', reject);
    void exited.then(() => stopping || reject(new Failure(`${logTail(log)}\n\nThe emulators did not start.`)));
  });
  const stop = () => {
    stopping = true;
    if (host.connected) host.send('stop', () => {});
    return exited;
  };
  return { pid: host.pid ?? 0, ready, exited, stop };
}

/** The emulators look for `java` on PATH. One that is there already keeps its place, so as to shadow no other program. */
function pathWith(java: string): string {
  const { PATH = '' } = process.env;
  return dirname(findProgram('java') ?? '') === java ? PATH : java + delimiter + PATH;
}

function kill(pid: number | undefined): void {
  try {
    if (pid) process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}
