import type { Seat } from '@/lib/engine/game';
import { at, range } from '@/lib/engine/list';
import { DECK } from '@/lib/games/cards';
import { endTurn, lay, opening } from './moves';
import { DEALT, SEATS, type EightsView, type Event, type Shared } from './types';
import { SHOWN_UNDER } from './view';

const plus = (numbers: number[], seat: Seat, change: number) => numbers.with(seat, at(numbers, seat) + change);

/** The cards that are neither in a hand nor face up on top. */
const unheld = (counts: number[]) => counts.reduce((left, count) => left - count, DECK.length - 1);

function sharedAfter(before: Shared, event: Event): Shared {
  const shared = { ...before };
  const take = (seat: Seat, count: number) => {
    shared.counts = plus(shared.counts, seat, count);
    shared.pile -= count;
  };
  switch (event.type) {
    case 'deal': {
      const counts = range(SEATS).map(() => DEALT);
      return { ...shared, ...opening(event.round, event.top), counts, pile: unheld(counts), under: [] };
    }
    case 'play':
      shared.counts = plus(shared.counts, event.seat, -1);
      shared.under = [...shared.under, shared.top].slice(-SHOWN_UNDER);
      lay(shared, event.card, event.suit);
      break;
    case 'draw':
      take(event.seat, event.count);
      shared.drawn = event.by === undefined;
      break;
    case 'overflow':
      take(event.seat, event.count);
      shared.scores = plus(shared.scores, event.seat, event.points);
      break;
    case 'shuffle':
      return { ...shared, pile: unheld(shared.counts), under: [] };
    case 'pass':
      endTurn(shared);
      break;
    case 'out':
      shared.scores = shared.scores.map((score, seat) => score + at(event.points, seat));
      break;
  }
  return shared;
}

/**
 * The view just after an event. Events name no drawn card, so those come from `target`. One that has already left the
 * hand by then stays unknown: the hand is shorter than its count, and the table shows a back.
 */
export function advance(view: EightsView, event: Event, target: EightsView): EightsView {
  const { seat, own } = view;
  const shared = sharedAfter(view.shared, event);
  if (seat === null || !own) return { ...view, shared };

  const kept = event.type === 'deal' ? [] : own.hand.filter((card) => card !== shared.top);
  const coming = target.seat === seat && target.shared.round === shared.round ? (target.own?.hand ?? []) : [];
  const hand = [...kept, ...coming.filter((card) => !kept.includes(card))].slice(0, at(shared.counts, seat));
  return { seat, shared, own: { hand } };
}
