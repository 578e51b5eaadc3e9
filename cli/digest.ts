import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** Every file at or below a path, in a fixed order. */
export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A hash of the files' contents, and of their names within a folder. */
export function digest(folder: string, files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${relative(folder, file).replaceAll(sep, '/')}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
