import type { Seat } from '@/lib/engine/game';
import type { SlapJack } from '@/lib/games/slap-jack/types';
import type { Table } from './table';

export interface Reflex {
  seat: Seat;
  flip: number;
  /** Whole milliseconds from the frame that painted the card to the input. */
  reaction: number;
}

/** Hands a slap to the referee, and says whether it arrived. Only a ruling tells whether it counted. */
export async function sendSlap(table: Table<SlapJack>, { seat, flip, reaction }: Reflex): Promise<boolean> {
  const decision = table.snapshot().play.seats[seat]?.decision ?? 0;
  await table.act(seat, { type: 'move', decision, move: { type: 'slap', flip, reaction, elapsed: reaction } });
  return true;
}
