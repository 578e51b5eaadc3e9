import type { Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { findProgram } from '@/cli/programs';

const LAST = availableParallelism() - 1;
const taskset = LAST > 0 ? findProgram('taskset') : undefined;

/**
 * Chromium slows a page by making its thread wait three times as long as it has just run, by the wall clock. Any time
 * that another process takes from that thread is so multiplied too, and four times slower becomes ten. Where Linux
 * allows it, the thread therefore gets a core to itself.
 */
export const PAGE_HAS_A_CORE = Boolean(taskset);

/** Keeps this process, and all that it goes on to start, off the last core. */
export function leaveACore(): void {
  if (taskset) execFileSync(taskset, ['--all-tasks', '--pid', '--cpu-list', `0-${LAST - 1}`, String(process.pid)]);
}

/** Moves the main thread of the busiest page to the last core. */
export async function giveThePageItsCore(browser: Browser): Promise<void> {
  if (!taskset) return;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const [page] = processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => b.cpuTime - a.cpuTime);
  execFileSync(taskset, ['--pid', '--cpu-list', String(LAST), String(page?.id)]);
}
