// Runs before anything is installed, and on a Node too old for the rest: built-in modules and plain syntax only.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync } from 'fs';
import { join } from 'path';
import { fileURLToPath, pathToFileURL } from 'url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const wanted = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(wanted, 'en', { numeric: true }) >= 0) return;
  fail(
    `Parlour needs Node ${wanted} or later, and this is Node ${process.versions.node}.\n` +
      'Install the current LTS release from https://nodejs.org, or run "nvm install --lts".',
  );
}

/** Whether each direct dependency is installed at the version that the lock file names. */
function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const names = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  // npm writes this file last, so an interrupted installation does not pass.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  return names.every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

function install() {
  console.error('Installing dependencies…');
  // The shell finds npm.cmd on Windows. Output goes to stderr, as stdout may be a command's JSON.
  const command = 'npm ci --global=false --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail('The dependencies could not be installed. Check your connection, then run "npm ci".');
}

/**
 * Runs a TypeScript file of the checkout, or its bundle in an installed package, which ships no source.
 * @param {string} source
 * @param {string} [bundle]
 */
export async function launch(source, bundle) {
  checkNode();
  // Keeps Google's libraries from probing for a cloud metadata server, and the tools from calling home.
  const quiet = { METADATA_SERVER_DETECTION: 'none', NO_UPDATE_NOTIFIER: '1', NEXT_TELEMETRY_DISABLED: '1' };
  Object.assign(process.env, { ...quiet, ...process.env });
  if (bundle && !existsSync(join(root, source))) return import(pathToFileURL(join(root, bundle)).href);
  if (!isInstalled()) install();
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: join(root, 'tsconfig.json') });
  return import(pathToFileURL(join(root, source)).href);
}

/** @param {unknown} error */
export function report(error) {
  const expected = error instanceof Error && error.name === 'Failure';
  console.error(expected ? error.message : error);
  process.exit(1);
}
