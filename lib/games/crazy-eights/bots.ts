import type { Bot, BotTurn, Level } from '@/lib/engine/game';
import { at } from '@/lib/engine/list';
import { suitOf, SUITS, type Card, type Suit } from '@/lib/games/cards';
import { forcedDraw, isWild, needsSuit, playable, seatAfter, stuckMove } from './moves';
import { MAX_HAND, type Eights, type Move } from './types';

/** Picks among the playable cards, of which there is at least one. */
type Chooser = (cards: Card[], hand: Card[], turn: BotTurn<Eights>) => Move;

// Bots answer at once: the browser plays their moves out at its own pace.
const bot =
  (choose: Chooser): Bot<Eights> =>
  (turn) => {
    const hand = turn.view.own?.hand ?? [];
    const cards = playable(turn.view);
    return [{ move: cards.length ? choose(cards, hand, turn) : stuckMove(hand), delay: 0 }];
  };

const laying = (card: Card, hand: Card[], name: () => Suit): Move =>
  needsSuit(card, hand) ? { type: 'play', card, suit: name() } : { type: 'play', card };

const best = <Item>(items: readonly Item[], worth: (item: Item) => number): Item =>
  items.reduce((leader, item) => (worth(item) > worth(leader) ? item : leader));

const atRandom: Chooser = (cards, hand, { random }) => laying(random.pick(cards), hand, () => random.pick(SUITS));

const byHabit: Chooser = (cards, hand, { view: { seat, shared } }) => {
  const length = (suit: Suit) => hand.filter((card) => suitOf(card) === suit && !isWild(card)).length;
  const room = MAX_HAND - at(shared.counts, seatAfter(seat, shared.direction));
  const worth = (card: Card) => {
    if (isWild(card)) return -10;
    const owed = forcedDraw(card, shared.chain);
    return length(suitOf(card)) + (owed > room ? 4 * (room - owed) : owed / 2);
  };
  return laying(best(cards, worth), hand, () => best(SUITS, length));
};

export const bots: Record<Level, Bot<Eights>> = { easy: bot(atRandom), normal: bot(byHabit), hard: bot(byHabit) };
