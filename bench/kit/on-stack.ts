import { setLogLevel } from 'firebase/firestore';
import { startStack, type Stack, type StackOptions } from '@/cli/stack/stack';
import { Clients } from './clients';

/** A benchmark's few players act for many, so the limits on one player are lifted. */
const UNLIMITED = { commandsPerSecond: 100_000, tablesPerMinute: 1000 };

/** Runs a benchmark against emulators of its own, and stops them whatever happens. */
export async function onStack<Result>(
  options: StackOptions,
  run: (stack: Stack, clients: Clients) => Promise<Result>,
): Promise<Result> {
  setLogLevel('silent');
  const stack = await startStack({
    site: false,
    ...options,
    env: { PARLOUR_SETTINGS: JSON.stringify(UNLIMITED), ...options.env },
  });
  const clients = new Clients(stack.url);
  Object.assign(process.env, stack.env);
  try {
    return await run(stack, clients);
  } finally {
    await clients.close().finally(stack.stop);
  }
}
