import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '@/lib/engine/list';
import { GAME_IDS, type GameId } from '@/lib/games/catalog';
import shell from '@/messages/shell';
import { inChromium, onNewDocument } from './kit/chromium';
import { installProbe, type Probe } from './kit/frame-probe';
import { onStack } from './kit/on-stack';
import { median, rounded, sum } from './kit/statistics';

const CPU_SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const MATCHES = 3;
const DEAL_MS = 1500;
const TAPS = 3;
const SCRIBBLE_POINTS = 90;

const probeOf = (page: Page) => page.evaluate('window.probe') as Promise<Probe>;

/** Watches the deal, then taps whatever the selector offers. Gives the frames of the deal. */
const dealThenTap = (selector: string) => async (page: Page) => {
  await sleep(DEAL_MS);
  const { frames } = await probeOf(page);
  for (let tap = 0; tap < TAPS; tap++) {
    const target = page.locator(selector).first();
    await target.waitFor();
    // Playwright's own search for the element must not share a frame with the tap.
    await sleep(400);
    const box = await target.boundingBox();
    await sleep(100);
    if (box) await page.touchscreen.tap(box.x + 20, box.y + 20);
    await sleep(600);
  }
  return frames.filter((time) => time <= at(frames, 0) + DEAL_MS);
};

/** Scribbles in a free cell with a finger that reports once a frame. Gives the frames of the scribble. */
async function scribble(page: Page) {
  await page.locator('[data-count="0"], [data-count="-1"]').waitFor({ state: 'attached' });
  await sleep(800);
  const box = await page.locator('[data-cell]:not([data-owner], [data-holder])').last().boundingBox();
  if (!box) throw new Error('No cell is free');
  const device = await page.context().newCDPSession(page);
  const before = (await probeOf(page)).frames.length;
  for (const n of range(SCRIBBLE_POINTS)) {
    const point = {
      x: box.x + box.width * (0.5 + 0.4 * Math.sin(n / 1.5)),
      y: box.y + box.height * (0.1 + (0.8 * n) / SCRIBBLE_POINTS),
    };
    await Promise.all([
      device.send('Input.dispatchTouchEvent', { type: n ? 'touchMove' : 'touchStart', touchPoints: [point] }),
      sleep(FRAME_MS),
    ]);
  }
  return (await probeOf(page)).frames.slice(before);
}

const SCRIPTS: Record<GameId, { input: string; run(page: Page): Promise<number[]> }> = {
  'crazy-eights': { input: 'click', run: dealThenTap('[data-suit], :is([data-card], [data-pile])[data-next]') },
  'slap-jack': { input: 'pointerdown', run: dealThenTap('[data-look=ready]') },
  'divide-and-conquer': { input: 'pointermove', run: scribble },
  'mythic-cards': { input: 'click', run: dealThenTap('[data-pick][aria-disabled=false]') },
};

/** One online match against bots, on a phone-sized page. */
async function playOne(browser: Browser, url: string, game: GameId) {
  const page = await browser.newPage({
    locale: 'en',
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  await onNewDocument(page, installProbe, SCRIPTS[game].input);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url);
  await page.locator('html[data-motion]').waitFor();
  await page
    .getByRole('article', { name: shell.en.games[game].name })
    .getByRole('button', { name: 'Play the bots' })
    .tap();
  await page.waitForURL(/\/m\//);
  await page.waitForFunction(() => Reflect.get(window, 'probe').frames.length, null, { polling: 200 });
  const frames = await SCRIPTS[game].run(page);
  const { inputs } = await probeOf(page);
  await page.close();
  const due = Math.round((at(frames, frames.length - 1) - at(frames, 0)) / FRAME_MS);
  return { inputs, due, dropped: due - (frames.length - 1) };
}

export default () =>
  onStack({ site: true, workers: 1 }, ({ url }) =>
    inChromium(async (browser) => {
      const figures: Record<string, object> = {};
      for (const game of GAME_IDS) {
        const matches = [];
        while (matches.length < MATCHES) matches.push(await playOne(browser, url, game));
        const inputs = matches.flatMap((match) => match.inputs);
        figures[game] = {
          inputs: inputs.length,
          inputToPaintMs: rounded(median(inputs), 1),
          inputToPaintFrames: Math.ceil(median(inputs) / FRAME_MS),
          droppedFrameShare: rounded(
            sum(matches.map(({ dropped }) => dropped)) / sum(matches.map(({ due }) => due)),
            3,
          ),
        };
      }
      return figures;
    }),
  );
