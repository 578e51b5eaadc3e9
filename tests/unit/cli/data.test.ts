import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '@/cli/root';
import { openDataFolder } from '@/cli/stack/data';
import { keepSnapshot, latestSnapshot } from '@/cli/stack/snapshots';
import { scratchFolder } from '@/tests/harness/stack-launcher';

function exported(text: string): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'firestore'));
  writeFileSync(join(folder, 'firestore/output-0'), text);
  writeFileSync(join(folder, 'firestore/time.export_metadata'), folder);
  return folder;
}

function folderWith(...texts: string[]): string {
  const data = scratchFolder();
  for (const text of texts) keepSnapshot(data, exported(text));
  return data;
}

const newestFile = (data: string, name = 'firestore/output-0') => join(latestSnapshot(data)!, name);
const newest = (data: string) => readFileSync(newestFile(data), 'utf8');

test('an export of unchanged data writes nothing', () => {
  expect(readdirSync(folderWith('one', 'one'))).toEqual(['snapshot-000001']);
});

test('the two newest snapshots are kept', () => {
  const data = folderWith('one', 'two', 'three');
  expect(readdirSync(data)).toEqual(['snapshot-000002', 'snapshot-000003']);
  expect(newest(data)).toBe('three');
});

test('a kill at any step of a save leaves a whole snapshot, and the next save works', () => {
  // Kills itself just before the given change to the disk.
  const saver = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { keepSnapshot } = await import('./cli/stack/snapshots.ts');
    let [data, exported, left] = process.argv.slice(1);
    for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
      const real = fs[name];
      fs[name] = (...args) => (left-- > 0 ? real(...args) : process.kill(process.pid, 'SIGKILL'));
    }
    syncBuiltinESMExports();
    keepSnapshot(data, exported);`;
  const seen: string[] = [];
  for (let step = 0, finished = false; !finished; step++) {
    const data = folderWith('older', 'old');
    const args = ['--import=tsx', '--input-type=module', '-e', saver, data, exported('new'), String(step)];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
    expect(stderr).not.toContain('Error');
    finished = status === 0;
    seen.push(newest(data));
    keepSnapshot(data, exported('next'));
    expect(newest(data)).toBe('next');
  }
  expect(seen).toEqual(['old', 'old', 'old', 'old', 'old', 'new', 'new']);
});

test('a damaged snapshot is set aside for the one before it', () => {
  const data = folderWith('one', 'two');
  writeFileSync(newestFile(data), 'tw');
  expect(newest(data)).toBe('one');
  expect(readdirSync(data)).toEqual(['snapshot-000001', expect.stringContaining('snapshot-000002-damaged')]);
});

test('with no whole snapshot, the start is refused and nothing is touched', () => {
  const data = folderWith('one');
  writeFileSync(newestFile(data), '');
  expect(() => latestSnapshot(data)).toThrow(/damaged.*PARLOUR_DATA/);
  expect(readdirSync(data)).toEqual(['snapshot-000001']);
});

test('data from a newer Parlour is refused', () => {
  const data = folderWith('one', 'two');
  writeFileSync(newestFile(data, 'parlour.json'), '{"format":2}');
  expect(() => openDataFolder(data)).toThrow(/newer Parlour/);
});

test('a folder has one user at a time', () => {
  const data = scratchFolder();
  const first = openDataFolder(data);
  expect(() => openDataFolder(data)).toThrow(/already running/);
  first.release();
  expect(() => first.keep(exported('late'))).toThrow(/another copy/);
  openDataFolder(data).release();
});

test('a file in place of the folder is refused, with the fix', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(() => openDataFolder(file)).toThrow(/cannot hold the data.*PARLOUR_DATA/);
});

test.skipIf(process.platform === 'win32')('a folder is made private, unless it holds other things too', () => {
  const [empty, shared] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(shared, 'letter.txt'), '');
  const modes = [empty, shared].map((folder) => {
    chmodSync(folder, 0o755);
    openDataFolder(folder).release();
    return statSync(folder).mode & 0o777;
  });
  expect(modes).toEqual([0o700, 0o755]);
});
