import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import lockfile from 'proper-lockfile';
import { Failure, reason } from '../failure';
import type { Ports } from './ports';
import { keepSnapshot, latestSnapshot } from './snapshots';

const LAST_RUN = 'last-run.json';
const LOCK = 'parlour.lock';
const OURS = /^(snapshot-.*|last-run\.json|parlour\.lock|emulators\.log)$/;

interface Run {
  pid?: number;
  host?: string;
  url?: string;
  ports?: Partial<Ports>;
}

/** A data folder, held by this process alone until it is released. */
export interface DataFolder {
  log: string;
  snapshot: string | undefined;
  /** The emulators' ports last time. A tab left open finds them again after a restart. */
  lastPorts: Partial<Ports>;
  record(url: string, ports: Ports): void;
  keep(exported: string): void;
  release(): void;
}

function readRun(folder: string): Run {
  try {
    return { ...JSON.parse(readFileSync(join(folder, LAST_RUN), 'utf8')) };
  } catch {
    return {};
  }
}

function writeRun(folder: string, run: Run): void {
  const text = JSON.stringify({ format: 1, pid: process.pid, host: hostname(), ...run });
  writeFileSync(join(folder, LAST_RUN), text, { mode: 0o600 });
}

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

function hasEnded({ pid, host }: Run): boolean {
  try {
    if (pid && host === hostname()) process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function lock(folder: string, onCompromised: () => void): () => void {
  const lockfilePath = join(folder, LOCK);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // A folder that also holds other things is not ours to close. Our files in it are private all the same.
    if (readdirSync(folder).every((name) => OURS.test(name))) chmodSync(folder, 0o700);
    // The lock of a copy that was killed would lapse by itself, but only after a wait.
    if (hasEnded(readRun(folder))) rmSync(lockfilePath, { recursive: true, force: true });
    return lockfile.lockSync(folder, { lockfilePath, stale: 60_000, update: 5000, onCompromised });
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') {
      throw new Failure(`${folder} cannot hold the data (${reason(error)}). Set PARLOUR_DATA to another folder.`);
    }
    const { pid, url } = readRun(folder);
    throw new Failure(
      `Parlour is already running on ${folder}${url ? `, at ${url}` : ''} (process ${pid}).\n` +
        'Use that copy, stop it, or set PARLOUR_DATA to another folder.',
    );
  }
}

export function openDataFolder(path: string): DataFolder {
  const folder = resolve(path);
  let held = true;
  const unlock = lock(folder, () => (held = false));
  const release = () => {
    if (held) unlock();
    held = false;
  };
  try {
    const lastPorts = readRun(folder).ports ?? {};
    writeRun(folder, { ports: lastPorts });
    return {
      log: join(folder, 'emulators.log'),
      snapshot: latestSnapshot(folder),
      lastPorts,
      record: (url, ports) => writeRun(folder, { url, ports }),
      keep(exported) {
        if (!held) throw new Error(`${folder} was removed, or another copy has taken it over`);
        keepSnapshot(folder, exported);
      },
      release,
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** The ports of the copy that is running on a data folder, if one is. */
export function runningPorts(folder: string): Partial<Ports> | undefined {
  const run = readRun(folder);
  return run.url && !hasEnded(run) && existsSync(join(folder, LOCK)) ? run.ports : undefined;
}
