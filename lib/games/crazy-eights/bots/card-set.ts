import { DECK, type Card } from '@/lib/games/cards';

/** One bit for each card, in the order of `DECK`. It comes in two halves, as bit operators stop at 32. */
export type CardSet = readonly [low: number, high: number];

const HALF = DECK.length / 2;
const NUMBERS = Object.fromEntries(DECK.map((card, n) => [card, n])) as Record<Card, number>;

export const numberOf = (card: Card): number => NUMBERS[card];

export const NO_CARDS: CardSet = [0, 0];

export const has = ([low, high]: CardSet, n: number): boolean => ((n < HALF ? low >> n : high >> (n - HALF)) & 1) === 1;

export function plus([low, high]: CardSet, card: Card): CardSet {
  const n = numberOf(card);
  return n < HALF ? [low | (1 << n), high] : [low, high | (1 << (n - HALF))];
}

export const minus = (set: CardSet, other: CardSet): CardSet => [set[0] & ~other[0], set[1] & ~other[1]];

export const setOf = (cards: readonly Card[]): CardSet => cards.reduce(plus, NO_CARDS);

export const ALL_CARDS = setOf(DECK);
