// Usage: emulator|browser|launcher [FILES AND RUNNER OPTIONS]
import { finish, playwright, vitest, withStack } from './suites';

const [suite = '', ...args] = process.argv.slice(2);

function run(env?: Record<string, string>) {
  return suite === 'browser' ? playwright(args, { env, live: true }) : vitest(suite, args, { env, live: true });
}

finish(
  suite === 'launcher' ? [await run()] : await withStack(suite === 'browser', async ({ env }) => [await run(env)]),
);
