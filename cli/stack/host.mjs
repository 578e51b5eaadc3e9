// The process that holds the emulators. It does what `firebase emulators:start` does, without that command's sign-in,
// update check and message of the day, and it lives only as long as its parent keeps the channel to it open.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const require = createRequire(import.meta.url);
const { Command } = require('firebase-tools/lib/command.js');
const { requireConfig } = require('firebase-tools/lib/requireConfig.js');
const { cleanShutdown, startAll } = require('firebase-tools/lib/emulator/controller.js');
const downloadable = require('firebase-tools/lib/emulator/downloadableEmulators.js');

// On Windows the Hosting emulator gives its patterns backslashes, and then no rewrite or header matches.
const hostingPaths = ['firebase-tools', 'superstatic', 'glob-slasher'].reduce(
  (from, name) => createRequire(from.resolve(name)),
  require,
)('glob-slash');
hostingPaths.normalize = (/** @type {string} */ path) => posix.join('/', path);

const SHUTDOWN_MS = 3000;
let orphaned = !process.connected;

const killJava = () => downloadable.get('firestore').instance?.kill('SIGKILL');

/** Takes the function workers along. Java runs in a process group of its own. */
function killEverything() {
  killJava();
  try {
    // The project's folder holds a copy of the data, and the parent is not there to remove it.
    if (orphaned) rmSync(process.cwd(), { recursive: true, force: true });
  } finally {
    if (process.platform === 'win32') spawnSync('taskkill', ['/T', '/F', '/PID', String(process.pid)]);
    else process.kill(-process.pid, 'SIGKILL');
  }
}

let stopping = false;

async function stop() {
  if (stopping) return;
  stopping = true;
  // Whatever was worth keeping has been exported by now.
  killJava();
  await Promise.race([cleanShutdown(), setTimeout(SHUTDOWN_MS)]).finally(killEverything);
}

process.on('exit', killEverything);
process.on('message', stop);
process.on('disconnect', () => {
  orphaned = true;
  void stop();
});
// A signal sent to every process at once must leave the parent time to export the data.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
// The parent's end of these closes when it is killed.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// A failed call through a dying worker must not take the other emulators down.
process.on('unhandledRejection', (error) => console.error(error));
if (orphaned) process.exit();

try {
  await new Command('start').before(requireConfig).action(startAll).runner()(JSON.parse(process.argv[2] ?? '{}'));
  downloadable.get('firestore').instance?.once('exit', stop);
  process.send?.({ java: downloadable.getPID('firestore') });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  await stop();
}
