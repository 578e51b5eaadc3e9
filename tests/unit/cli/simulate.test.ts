import { afterEach, expect, test, vi } from 'vitest';
import { simulateCommand } from '@/cli/simulate';

afterEach(() => vi.restoreAllMocks());

async function figures(game: string, flags: object) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  await simulateCommand(game, { json: true, ...flags });
  return JSON.parse(log.mock.lastCall![0]);
}

test('a seed always gives the same figures, and another seed gives others', async () => {
  const run = (seed: string) =>
    figures('crazy-eights', { bots: 'normal,easy,easy,easy', matches: '12', seed, option: ['limit=10'] });
  const [first, again, other] = [await run('a'), await run('a'), await run('b')];
  expect({ ...again, movesPerSecond: 0 }).toEqual({ ...first, movesPerSecond: 0 });
  expect(other.movesPerMatch).not.toBe(first.movesPerMatch);
  expect(first.winShare.reduce((a: number, b: number) => a + b)).toBeCloseTo(1);
  expect(first.movesPerSecond).toBeGreaterThan(0);
});

test('a win share follows its bot as the seats rotate', async () => {
  const { winShare } = await figures('crazy-eights', { bots: 'easy,easy,normal,easy', matches: '40', seed: '1' });
  expect(winShare.indexOf(Math.max(...winShare))).toBe(2);
});

test('options are laid over Classic', async () => {
  expect(await figures('crazy-eights', { matches: '3', option: ['limit=0'] })).toMatchObject({ roundsPerMatch: 1 });
  expect(await figures('crazy-eights', { matches: '1' })).toMatchObject({ options: { limit: 50 } });
});

test.each([
  ['chess', {}, /not a game.*crazy-eights/],
  ['crazy-eights', { bots: 'easy,clever,easy,easy' }, /"clever" is not a level/],
  ['crazy-eights', { bots: 'easy,easy' }, /seats 4 bots.*names 2/],
  ['crazy-eights', { matches: '1.5' }, /whole number/],
  ['crazy-eights', { option: ['limit'] }, /NAME=VALUE/],
  ['crazy-eights', { option: ['limit=7'] }, /does not take limit=7/],
  ['crazy-eights', { option: ['jokers=true'] }, /does not take jokers=true.*limit=50/],
])('%s with %j is refused with the reason', async (game, flags, message) => {
  await expect(simulateCommand(game, flags)).rejects.toThrow(message);
});
