import { ensureChromium } from './browser';
import { runTool, type Outcome } from './child';
import { buildFunctions, buildSite } from './parts';
import { finish, playwright, vitest, withStack, type Tally } from './suites';

const tallies: Tally[] = [];

/** Runs one stage, and prints its output in one piece so that overlapping stages stay readable. */
async function stage(name: string, work: () => Promise<Tally>): Promise<Tally> {
  const began = performance.now();
  const tally = await work().catch((error: Error) => ({ passed: 0, failed: 1, output: error.message }));
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`${tally.output.trimEnd()}\n== ${name}: ${tally.failed ? 'FAILED' : 'ok'} (${seconds} s)`.trimStart());
  tallies.push(tally);
  return tally;
}

const check = (name: string, work: () => Promise<Outcome>) =>
  stage(name, async () => {
    const { ok, output } = await work();
    return { passed: 0, failed: ok ? 0 : 1, output };
  });

async function staticChecks() {
  await check('lint', () => runTool('eslint', ['--cache', '.']));
  await check('format', () => runTool('prettier', ['--check', '--cache', '--log-level=warn', '.']));
}

async function buildAndTypes() {
  const built = await check('build', async () => {
    await Promise.all([buildSite(), buildFunctions(), ensureChromium()]);
    return { ok: true, output: '' };
  });
  // After the build, which rewrites the route types that tsc reads.
  await check('types', () => runTool('tsc', ['--noEmit']));
  return built.failed === 0;
}

const [built] = await Promise.all([buildAndTypes(), staticChecks()]);
await stage('unit tests', () => vitest('unit', [], { live: true }));
if (built) {
  await withStack(true, async ({ env }) => [
    await stage('emulator tests', () => vitest('emulator', [], { env, live: true })),
    await stage('browser tests', () => playwright([], { env, live: true })),
  ]).catch((error) => stage('emulators', () => Promise.reject(error)));
  await stage('launcher tests', () => vitest('launcher', [], { live: true }));
}
finish(tallies);
