import { Failure, reason } from './failure';
import { repeat } from './repeat';
import { startStack, type Stack, type StackOptions } from './stack/stack';

const SWEEP_MS = 60_000;

/** Settles on Ctrl-C or its like. A second one is absorbed: npm passes on a signal that the terminal has sent too. */
function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, () => resolve());
    // Killing npm ends the shell between us, and no signal arrives here.
    const parent = process.ppid;
    if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== parent && resolve(), 500).unref();
    // Saving must go on after the terminal has closed.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  });
}

/** The emulators run no scheduled function, so the launcher stands in for the scheduler. */
function keepSweeping(stack: Stack): void {
  Object.assign(process.env, stack.env);
  const sweepOnce = async () => {
    //SWEEP
  };
  repeat(SWEEP_MS, sweepOnce, (error) => console.error(`The sweeper failed: ${reason(error)}`));
}

function saveEveryMs(): number | undefined {
  const seconds = process.env.PARLOUR_SAVE_SECONDS;
  if (!seconds) return undefined;
  if (Number(seconds) >= 1 && Number(seconds) <= 86_400) return Number(seconds) * 1000;
  throw new Failure(`PARLOUR_SAVE_SECONDS must be a number from 1 to 86400, and it is "${seconds}".`);
}

export const dataFolder = () => process.env.PARLOUR_DATA || '.parlour';

/**
 * Runs a stack that keeps its data, until the user stops it. Before it is ready there is nothing to save, so a signal
 * then simply ends this process, and the emulators follow.
 */
export async function serve(options: StackOptions, onReady: (stack: Stack) => unknown): Promise<never> {
  const stack = await startStack({ ...options, data: dataFolder(), saveEveryMs: saveEveryMs() });
  const stopping = askedToStop();
  keepSweeping(stack);
  const crash = stack.exited.then(() => {
    throw new Failure(`The emulators stopped unexpectedly; see ${stack.log}. Start again to go on from the last save.`);
  });
  try {
    await Promise.race([stopping, crash, Promise.resolve(onReady(stack)).then(() => stopping)]);
  } catch (error) {
    await stack.stop().catch(() => {});
    throw error;
  }
  console.log('\nSaving and stopping…');
  await stack.stop();
  console.log('Parlour has stopped.');
  process.exit(0);
}
