import type { Seat } from '@/lib/engine/game';
import { DECK, RANKS, SUITS } from '@/lib/games/cards';
import { chainDraw, seatAfter } from '../moves';
import { MAX_HAND, SEATS, type Direction, type Position } from '../types';
import { numberOf } from './card-set';

export const PER_SUIT = RANKS.length;
export const ACE = RANKS.indexOf('A');
export const TWO = RANKS.indexOf('2');
export const FOUR = RANKS.indexOf('4');
export const EIGHT = RANKS.indexOf('8');
export const QUEEN = RANKS.indexOf('Q');

const BITS = new Uint8Array(1 << PER_SUIT);
for (let mask = 1; mask < BITS.length; mask++) BITS[mask] = (BITS[mask >> 1] ?? 0) + (mask & 1);

export const countRanks = (mask: number): number => BITS[mask] ?? 0;
export const lowestRank = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** A card's number and the suit that it leaves in force, in one integer. */
export const encodePlay = (card: number, suit: number): number => (card << 2) | suit;
export const cardOfPlay = (play: number): number => play >> 2;
export const suitOfPlay = (play: number): number => play & 3;
export const NO_PLAY = -1;

/** Where each part of the table starts in `Model.cells`, which a search copies whole before each playout. */
const COUNTS = SEATS * SUITS.length;
const PENALTIES = COUNTS + SEATS;
const PILE = PENALTIES + SEATS;
const DISCARDS = PILE + DECK.length;
const CELLS = DISCARDS + DECK.length;

/**
 * One round in bit masks, changed in place, for bots to play out: the real rules allocate too much for a search.
 * A test plays the two side by side. Cards are their numbers in `DECK`.
 */
export class Model {
  private readonly cells = new Int16Array(CELLS);
  private pileSize = 0;
  private discardCount = 0;
  private top = 0;
  suit = 0;
  rank = 0;
  turn: Seat = 0;
  direction: Direction = 1;
  chain = 0;
  over = false;
  /** The state of a xorshift generator, which is never 0. */
  seed = 1;

  /** The table with no cards on it but the top one. */
  constructor(position?: Position) {
    if (!position) return;
    this.top = numberOf(position.top);
    this.rank = this.top % PER_SUIT;
    this.suit = SUITS.indexOf(position.suit);
    this.turn = position.turn;
    this.direction = position.direction;
    this.chain = position.chain;
  }

  copy(other: Model): void {
    this.cells.set(other.cells);
    this.pileSize = other.pileSize;
    this.discardCount = other.discardCount;
    this.top = other.top;
    this.suit = other.suit;
    this.rank = other.rank;
    this.turn = other.turn;
    this.direction = other.direction;
    this.chain = other.chain;
    this.over = other.over;
    this.seed = other.seed;
  }

  /** The ranks that a seat holds in a suit. */
  ranks(seat: Seat, suit: number): number {
    return this.cells[seat * SUITS.length + suit] ?? 0;
  }

  count(seat: Seat): number {
    return this.cells[COUNTS + seat] ?? 0;
  }

  /** The penalty points taken since the model was set up. */
  penalty(seat: Seat): number {
    return this.cells[PENALTIES + seat] ?? 0;
  }

  /** The ranks of a suit that follow the top card. */
  following(suit: number): number {
    return suit === this.suit ? -1 : (1 << this.rank) | (1 << EIGHT);
  }

  /** What a card of this rank would make the next player draw. */
  owed(rank: number): number {
    return rank === TWO ? chainDraw(this.chain + 1) : rank === FOUR ? 4 : 0;
  }

  below(bound: number): number {
    let bits = this.seed;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    this.seed = bits ^= bits << 5;
    return ((bits >>> 16) * bound) >>> 16;
  }

  give(seat: Seat, card: number): void {
    this.flip(seat, card, 1);
  }

  /** Puts a card on top of the pile. */
  stack(card: number): void {
    this.cells[PILE + this.pileSize++] = card;
  }

  /** Slips a card into the pile at random. */
  bury(card: number): void {
    const place = PILE + this.below(this.pileSize + 1);
    this.stack(this.cells[place] ?? 0);
    this.cells[place] = card;
  }

  discard(card: number): void {
    this.cells[DISCARDS + this.discardCount++] = card;
  }

  play(play: number): void {
    const seat = this.turn;
    const card = cardOfPlay(play);
    const rank = card % PER_SUIT;
    let owed = this.owed(rank);
    this.flip(seat, card, -1);
    this.discard(this.top);
    this.top = card;
    this.rank = rank;
    this.suit = suitOfPlay(play);
    this.chain = rank === TWO ? this.chain + 1 : 0;
    if (rank === ACE) this.direction = this.direction === 1 ? -1 : 1;
    this.endTurn();
    if (rank === QUEEN) this.endTurn();

    for (; owed > 0 && this.count(this.turn) < MAX_HAND; owed--) this.drawOne(this.turn);
    for (; owed > 0 && this.count(seat) < MAX_HAND; owed--) this.drawOne(seat);
    if (owed > 0) this.cells[PENALTIES + seat] = this.penalty(seat) + owed;
    this.over = this.count(seat) === 0;
  }

  /** The seat in turn has nothing to play: it draws until it has, or passes with a full hand. */
  drawOrPass(): void {
    while (this.count(this.turn) < MAX_HAND) {
      const card = this.drawOne(this.turn);
      if ((this.following((card / PER_SUIT) | 0) >> (card % PER_SUIT)) & 1) return;
    }
    this.endTurn();
  }

  private endTurn(): void {
    this.turn = seatAfter(this.turn, this.direction);
  }

  private flip(seat: Seat, card: number, change: number): void {
    const suit = (card / PER_SUIT) | 0;
    this.cells[seat * SUITS.length + suit] = this.ranks(seat, suit) ^ (1 << (card % PER_SUIT));
    this.cells[COUNTS + seat] = this.count(seat) + change;
  }

  private drawOne(seat: Seat): number {
    const card = this.cells[PILE + --this.pileSize] ?? 0;
    this.give(seat, card);
    if (this.pileSize === 0) while (this.discardCount > 0) this.bury(this.cells[DISCARDS + --this.discardCount] ?? 0);
    return card;
  }
}
