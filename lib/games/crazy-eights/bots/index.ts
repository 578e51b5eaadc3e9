import type { Bot, BotTurn, Level } from '@/lib/engine/game';
import { at } from '@/lib/engine/list';
import type { Random } from '@/lib/engine/random';
import { DECK, suitOf, SUITS, type Card } from '@/lib/games/cards';
import { needsSuit, playable, seatAfter, stuckMove } from '../moves';
import type { Eights, Move } from '../types';
import { numberOf } from './card-set';
import { inSight } from './deals';
import { habit } from './habit';
import { cardOfPlay, encodePlay, suitOfPlay } from './model';
import { search } from './search';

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

/** Leaves the random stream, which is slow to start, alone when there is no choice. */
const anyOf = <Item>(items: Item[], random: Random): Item => (items.length > 1 ? random.pick(items) : at(items, 0));

function moveOf(play: number, hand: Card[]): Move {
  const card = at(DECK, cardOfPlay(play));
  return needsSuit(card, hand) ? { type: 'play', card, suit: at(SUITS, suitOfPlay(play)) } : { type: 'play', card };
}

const playsOf = (card: Card, hand: Card[]): number[] =>
  (needsSuit(card, hand) ? SUITS : [suitOf(card)]).map((suit) => encodePlay(numberOf(card), SUITS.indexOf(suit)));

export const bots: Record<Level, Bot<Eights>> = {
  easy: bot((cards, hand, { random }) => moveOf(anyOf(playsOf(anyOf(cards, random), hand), random), hand)),

  normal: bot((_cards, hand, { view: { shared } }) => {
    const victimCount = at(shared.counts, seatAfter(shared.turn, shared.direction));
    return moveOf(habit(inSight(shared, hand), victimCount), hand);
  }),

  hard: bot((cards, hand, { view, memory, random }) => {
    const plays = cards.flatMap((card) => playsOf(card, hand));
    return moveOf(plays.length > 1 ? search(plays, view.shared, hand, memory, random) : at(plays, 0), hand);
  }),
};
