import type { Seat } from '@/lib/engine/game';
import { rankOf, suitOf, SUITS, type Card, type Suit } from '@/lib/games/cards';
import { MAX_HAND, SEATS, type Direction, type EightsView, type Move, type Position, type Refusal } from './types';

const LONGEST_CHAIN = 4;

export const isWild = (card: Card): boolean => rankOf(card) === '8';

export const follows = (card: Card, { top, suit }: Pick<Position, 'top' | 'suit'>): boolean =>
  suitOf(card) === suit || rankOf(card) === rankOf(top) || isWild(card);

/** A last 8 ends the round, so it names nothing. */
export const needsSuit = (card: Card, hand: readonly Card[]): boolean => isWild(card) && hand.length > 1;

export const seatAfter = (seat: Seat, direction: Direction): Seat => (seat + direction + SEATS) % SEATS;

/** What the last of a chain of 2s makes its victim draw. */
export const chainDraw = (chain: number): number => 2 * Math.min(chain, LONGEST_CHAIN);

/** What the next player must draw, given the chain of 2s before this card. */
export function forcedDraw(card: Card, chain: number): number {
  const rank = rankOf(card);
  return rank === '2' ? chainDraw(chain + 1) : rank === '4' ? 4 : 0;
}

export const reachesLimit = ({ limit, scores }: Position): boolean =>
  limit > 0 && scores.some((score) => score >= limit);

/** Whether the round that has just been scored was the last. */
export const isFinal = (position: Position): boolean => position.limit === 0 || reachesLimit(position);

/** How each round starts. */
export const opening = (round: number, top: Card) =>
  ({ round, turn: (round - 1) % SEATS, direction: 1, top, suit: suitOf(top), chain: 0, drawn: false }) as const;

/** Changes the position, in place, as the seat in turn lays a card. */
export function lay(position: Position, card: Card, named: Suit | undefined): void {
  const rank = rankOf(card);
  if (rank === 'A') position.direction = position.direction === 1 ? -1 : 1;
  position.top = card;
  position.suit = named ?? suitOf(card);
  position.chain = rank === '2' ? position.chain + 1 : 0;
  endTurn(position);
  if (rank === 'Q') endTurn(position);
}

export function endTurn(position: Position): void {
  position.turn = seatAfter(position.turn, position.direction);
  position.drawn = false;
}

/** Why the seat in turn may not make a move, or `null` if it may. */
export function objection(position: Position, hand: readonly Card[], move: Move): Refusal | null {
  if (move.type === 'play') {
    if (!hand.includes(move.card)) return 'not-in-hand';
    if (!follows(move.card, position)) return 'does-not-follow';
    if (move.suit) return isWild(move.card) ? null : 'not-wild';
    return needsSuit(move.card, hand) ? 'suit-needed' : null;
  }
  if (hand.some((card) => follows(card, position))) return 'must-play';
  if (move.type === stuckMove(hand).type) return null;
  return move.type === 'draw' ? 'hand-full' : 'must-draw';
}

/** The move of a hand that has nothing to play. */
export const stuckMove = (hand: readonly Card[]): Move => ({ type: hand.length < MAX_HAND ? 'draw' : 'pass' });

/** The cards that the viewer could play now; none when it is not their turn. */
export function playable({ seat, shared, own }: EightsView): Card[] {
  return own && seat === shared.turn ? own.hand.filter((card) => follows(card, shared)) : [];
}

export function legalMoves(view: EightsView): Move[] {
  if (!view.own || view.seat !== view.shared.turn) return [];
  const { hand } = view.own;
  const moves: Move[] = [];
  for (const card of playable(view)) {
    if (needsSuit(card, hand)) for (const suit of SUITS) moves.push({ type: 'play', card, suit });
    else moves.push({ type: 'play', card });
  }
  return moves.length ? moves : [stuckMove(hand)];
}
