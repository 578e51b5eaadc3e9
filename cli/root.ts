import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's folder. This file sits one level below it, both as source and once bundled into dist/. */
export const root = fileURLToPath(new URL('..', import.meta.url));

export const inRoot = (...parts: string[]) => join(root, ...parts);

/** An installed package ships its build and no source. */
export const isCheckout = existsSync(inRoot('cli/main.ts'));
