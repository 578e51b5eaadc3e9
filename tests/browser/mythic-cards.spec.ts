import type { Page } from '@playwright/test';
import type { State } from '@/lib/games/mythic-cards/types';
import { expect, expectAccessible, openMatch, standingsOf, test, uidOf } from '@/tests/harness/browser';
import { newUid, TestServer } from '@/tests/harness/server';

const game = 'mythic-cards';
const settings = { motion: 'reduced' } as const;

const boardOf = (page: Page) => page.locator('[data-mythic]');
const decisionOf = async (page: Page) => Number(await boardOf(page).getAttribute('data-decision'));

/** Presses whatever the table offers until the result shows. It runs in the page, as a war is some 200 presses. */
const playOn = (page: Page) =>
  page.evaluate(async () => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    const offered = (more = '') => find(`[data-board]:not([inert]) [data-pick][aria-disabled=false]${more}`);
    while (!find('[role=dialog]')) {
      const cover = find('[data-board][inert]') && (document.activeElement as HTMLElement);
      (
        cover ??
        find('[data-hurry][aria-disabled=false]') ??
        offered(':not([aria-pressed])') ??
        offered('[aria-pressed=false]')
      )?.click();
      await new Promise(requestAnimationFrame);
    }
  });

async function playByKeyboard(page: Page) {
  const nextKeys = () => {
    if (document.querySelector('[role=dialog]')) return [];
    if (document.querySelector('[data-hurry][aria-disabled=false]')) return ['Escape'];
    const focused = document.activeElement!;
    if (!focused.matches('[data-pick][aria-disabled=false]')) return null;
    return focused.matches('[aria-pressed]')
      ? ['Space', 'ArrowRight', 'Space', 'Tab', 'Tab', 'Tab', 'Enter']
      : ['ArrowRight', 'Enter'];
  };
  for (let keys; (keys = (await (await page.waitForFunction(nextKeys)).jsonValue())!).length;) {
    for (const key of keys) await page.keyboard.press(key);
  }
}

test('two people play a war online, each in their own language and one by keyboard alone', async ({ visit }) => {
  const ada = await visit({ name: 'Ada', settings });
  const bo = await visit({ name: 'Bo', locale: 'fr', settings });
  const code = await openMatch([ada, bo], { game });

  // A choice shows at once to its player, and to the rival only as having been made.
  const card = ada.getByRole('list', { name: 'Your cards' }).getByRole('button').first();
  await card.click();
  await expect(ada.locator('[data-place=slot-0]').getByRole('img', { name: /100 health/ })).toBeVisible();
  await expect(bo.locator('[data-place=slot-0]').getByRole('img')).toHaveAccessibleName('Carte encore cachée');

  await Promise.all([playOn(ada), playByKeyboard(bo)]);
  const { sides } = (await new TestServer().record(code)).session!.match.state.shared as State['shared'];
  const winner = sides[0].wins ? 'Ada' : 'Bo';
  await expect(standingsOf(ada).getByRole('listitem').first()).toContainText(new RegExp(`${winner}.*1 battle`));
  await expect(standingsOf(bo).getByRole('listitem').first()).toContainText(new RegExp(`${winner}.*1 bataille`));
});

test('two people play Legends on one device, and no hand shows under the cover', async ({ visit }) => {
  const page = await visit({ settings });
  await page.goto('/');
  await page.locator(`[aria-labelledby=${game}]`).getByRole('button', { name: 'One device' }).click();
  await page
    .getByRole('dialog')
    .getByText(/^Quick/)
    .click();
  await page.getByRole('switch', { name: /Legends/ }).check();
  await page.getByRole('button', { name: /^Start/ }).click();
  await expect(boardOf(page)).toBeAttached();

  const uncover = page.getByRole('button', { name: 'Show my cards' });
  const faces = boardOf(page).locator('[aria-label*=priority]');
  const hands = [];
  for (let seat = 0; seat < 2; seat++) {
    await expect(uncover).toBeVisible();
    // No card has been shown yet, whether or not one has been chosen.
    await expect(faces).toHaveCount(0);
    await uncover.click();
    await expect(faces).toHaveCount(7);
    hands.push(...(await faces.evaluateAll((all) => all.map((card) => card.ariaLabel))));
    await page.locator('[data-pick]').first().click();
  }
  expect(new Set(hands).size).toBe(14);

  await playOn(page);
  await expect(standingsOf(page).getByRole('listitem')).toHaveCount(2);
});

test('a host watches two bots, pauses them and speeds them up', async ({ visit }) => {
  const page = await visit({ settings });
  await page.clock.install();
  await openMatch([page], { game, watch: true });
  await expect.poll(() => decisionOf(page)).toBeGreaterThan(1);

  await page.getByRole('button', { name: 'Pause' }).click();
  const paused = await decisionOf(page);
  await page.clock.runFor(10_000);
  expect(await decisionOf(page)).toBe(paused);

  for (const speed of [1, 2, 4]) await page.getByRole('button', { name: `Speed ×${speed}` }).click();
  await expect(page.getByRole('button', { name: 'Speed ×8' })).toBeVisible();
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(standingsOf(page).getByRole('listitem')).toHaveCount(2, { timeout: 120_000 });
});

test('on a small phone in French, nine large cards fit, and one tap is one move', async ({ visit }) => {
  const name = 'W'.repeat(24);
  const page = await visit({
    name,
    locale: 'fr',
    screen: 'phone',
    settings: { ...settings, cardSize: 'large' },
  });
  const uid = await uidOf(page);
  const server = new TestServer();
  const rival = newUid('M'.repeat(24));
  const code = await server.start([uid, rival], { game, name, options: { legends: true }, turnSeconds: null });
  const match = async () => (await server.record(code)).session!.match;
  while (((await match()).state as State).shared.round < 2) await server.step(code);
  await page.goto(`/m/${code}`);

  const cards = page.getByRole('list', { name: 'Vos cartes' }).getByRole('button', { disabled: false });
  await expect(cards).toHaveCount(9);
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    const faults = await boardOf(page).evaluate((board) => {
      const frame = board.getBoundingClientRect();
      return [...board.querySelectorAll('button, li, p, dd, [data-seat]')].flatMap((part) => {
        const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
        const inside =
          !width || (left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom);
        const spots = [top + 6, bottom - 6].map((y) => document.elementFromPoint(left + width / 2, y));
        const tappable =
          !part.matches('button') || (Math.min(width, height) >= 44 && spots.every((spot) => part.contains(spot)));
        return inside && tappable ? [] : [part.outerHTML.slice(0, 200)];
      });
    });
    expect(faults).toEqual([]);
    expect(
      await page.evaluate(() => [document.body.scrollWidth <= innerWidth, document.body.scrollHeight <= innerHeight]),
    ).toEqual([true, true]);
  }
  await expectAccessible(page);

  const { inputs } = await match();
  await cards.last().tap();
  await expect(page.getByText('Choix fait')).toBeVisible();
  await expect.poll(async () => (await match()).inputs).toBe(inputs + 1);

  await page.getByRole('button', { name: 'Galerie des cartes' }).tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(26);
  await expectAccessible(page);
});
