// Usage: emulator|browser [FILES AND RUNNER OPTIONS]
import { finish, playwright, vitest, withStack } from './suites';

const [suite, ...args] = process.argv.slice(2);
const browser = suite === 'browser';

finish(
  await withStack(browser, async ({ env }) => [
    await (browser ? playwright(args, { env, live: true }) : vitest('emulator', args, { env, live: true })),
  ]),
);
