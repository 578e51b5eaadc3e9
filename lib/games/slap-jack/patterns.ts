import { at } from '@/lib/engine/list';
import { rankOf, RANKS, type Card, type Rank } from '@/lib/games/cards';

export const PATTERNS = ['jack', 'count', 'double', 'sandwich'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** How many cards of the pile a pattern can involve. */
export const PATTERN_DEPTH = 3;

/** The rank that the table calls out as a pile reaches this size. */
export const countAt = (size: number): Rank => at(RANKS, (size - 1) % RANKS.length);

/** Every reason to slap a pile of `size` cards that ends with `cards`. */
export function patternsOf(cards: readonly Card[], size: number): Pattern[] {
  const [top, under, twoUnder] = cards.slice(-PATTERN_DEPTH).map(rankOf).reverse();
  if (!top) return [];
  const wanted: Record<Pattern, Rank | undefined> = {
    jack: 'J',
    count: countAt(size),
    double: under,
    sandwich: twoUnder,
  };
  return PATTERNS.filter((pattern) => wanted[pattern] === top);
}
