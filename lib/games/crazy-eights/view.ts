import type { Seat } from '@/lib/engine/game';
import { at } from '@/lib/engine/list';
import type { Event, Own, Shared, State } from './types';

/** How many cards peep out from under the top one. */
export const SHOWN_UNDER = 2;

export const shared = (state: State): Shared => ({
  limit: state.limit,
  round: state.round,
  turn: state.turn,
  direction: state.direction,
  top: state.top,
  suit: state.suit,
  chain: state.chain,
  drawn: state.drawn,
  scores: state.scores,
  counts: state.hands.map((hand) => hand.length),
  pile: state.pile.length,
  under: state.discards.slice(-SHOWN_UNDER),
});

export const own = (state: State, seat: Seat): Own => ({ hand: at(state.hands, seat) });

/** The time between two cards of one draw. */
export const DRAW_GAP_MS = 170;

export function duration(event: Event): number {
  switch (event.type) {
    case 'deal':
      return 1500;
    case 'play':
      return event.suit || event.skipped !== undefined ? 1000 : 700;
    case 'draw':
      return 400 + DRAW_GAP_MS * event.count;
    case 'overflow':
      return 3600;
    case 'shuffle':
      return 600;
    case 'pass':
      return 900;
    case 'out':
      return 5000;
  }
}
