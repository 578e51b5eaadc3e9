import { at, range } from '@/lib/engine/list';
import type { Random } from '@/lib/engine/random';
import { creature, type Card } from '../cards';
import { fresh, tiedFighters, type Position } from '../position';
import { ATTACKS, rivalOf, type Memory, type Tally } from '../types';
import { cueOf, evidenceOf, NO_CUE, STRICT, styleOf, STYLES } from './habits';
import { normal } from './normal';
import { playOut, unitOf, type Army, type Opening } from './playout';
import type { Policy } from './turn';

const PLAYOUTS = 400;
const HANDS_SAMPLED = 6;
const RIVALS_IMAGINED = 64;

/** How the bot might play the rest of the round: by highest or lowest priority, then by least or most health. */
const PLANS = [STRICT, -STRICT].flatMap((priority) => [0, 1, -1].map((health) => styleOf({ priority, health })));

const rate = ({ chances, taken }: Tally, prior: number) => (taken + prior) / (chances + 1);

/** Rivals that fit what has been seen: a hand and a style, drawn in proportion to how well they explain the picks. */
function imagine({ seat, rival, known, unseen, aura }: Position, memory: Memory, random: Random): Army[] {
  const { evidence, picks, useful, needless } = at(memory.habits, rivalOf(seat));
  const missing = rival.living - known.length;
  const guesses = range(missing > 0 && missing < unseen.length ? HANDS_SAMPLED : 1).flatMap(() => {
    const fighters = [...known, ...random.shuffle(unseen).slice(0, missing).map(fresh)];
    const hand = new Set([...fighters, ...picks].map(({ card }) => card));
    const units = fighters.map((fighter) => unitOf(fighter, aura));
    return evidenceOf(memory, rivalOf(seat), [...hand]).map((found, s) => ({
      units,
      style: at(STYLES, s),
      chance: Math.exp(found + at(evidence, s)),
    }));
  });
  const habits = { useful: rate(useful, 0.9), needless: rate(needless, 0.5), last: picks.at(-1)?.card ?? null };
  const cue = cueOf(at(memory.habits, seat).picks.at(-1), aura);
  const total = guesses.reduce((sum, { chance }) => sum + chance, 0);
  return range(RIVALS_IMAGINED).map(() => {
    let left = random.float() * total;
    const { units, style } = guesses.find(({ chance }) => (left -= chance) < 0) ?? at(guesses, 0);
    return { units, style, ultras: rival.ultras ?? Infinity, cue, ...habits };
  });
}

/**
 * Tries each opening with each plan, and drops the worse half of them at every stage. The imagined rivals are drawn
 * afresh for each move, so among openings that are close the bot's pick is mixed, and cannot be read.
 */
function search(openings: Opening[], position: Position, memory: Memory, random: Random): Opening {
  if (openings.length === 1) return at(openings, 0);
  const { side, mine, aura, shared } = position;
  const ours = { units: mine.map((fighter) => unitOf(fighter, aura)), ultras: side.ultras ?? Infinity };
  const armies = PLANS.map((style): Army => ({ ...ours, style, useful: 1, needless: 0, last: null, cue: NO_CUE }));
  let lines = openings.flatMap((opening) => armies.map((army) => ({ opening, army, score: 0 })));
  const perStage = PLAYOUTS / Math.ceil(Math.log2(lines.length));
  const rivals = imagine(position, memory, random);
  let met = 0;
  while (lines.some(({ opening }) => opening !== at(lines, 0).opening)) {
    for (let n = 0; n < perStage; n += lines.length) {
      const rival = at(rivals, met++ % rivals.length);
      const seed = random.int(2 ** 32);
      for (const line of lines) line.score += playOut(line.army, rival, line.opening, shared.options.legends, seed);
    }
    lines = lines.sort((a, b) => b.score - a.score).slice(0, Math.ceil(lines.length / 2));
  }
  return at(lines, 0).opening;
}

/** One card for each kind, as cards that would fight alike need searching only once. */
function distinctCards({ mine, aura, shared }: Position, random: Random): Card[] {
  const kinds = random.shuffle(mine).map((fighter) => {
    const { card, rank, health, risen } = unitOf(fighter, aura);
    return [[rank, health, risen, shared.options.legends && creature(card).form].join(), card] as const;
  });
  return [...new Map(kinds).values()];
}

export const hard: Policy = {
  card(position, random, memory) {
    const openings = distinctCards(position, random).map((card) => ({ card }));
    return search(openings, position, memory, random).card;
  },

  attack(position, random, memory) {
    const { limitedUltras, legends } = position.shared.options;
    if (!limitedUltras && !legends) return 'ultra';
    const [mine, foe] = tiedFighters(position);
    const openings = ATTACKS.map((attack) => ({ card: mine.card, foe: foe.card, attack }));
    return search(openings, position, memory, random).attack ?? 'ultra';
  },

  gift: normal.gift,
};
