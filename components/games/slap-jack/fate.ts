import type { Seat } from '@/lib/engine/game';
import type { Shared } from '@/lib/games/slap-jack/types';

/** What became of a seat's slap on a flip, from what everyone can see. `null` once it is counted, or old news. */
export function fateOf(seat: Seat, flip: number, { flips, pile, ruling }: Shared): 'slapped' | 'late' | null {
  if (flip === flips && pile) return 'slapped';
  if (flip < flips - 1 || (ruling && ruling.flip > flip)) return null;
  return ruling?.flip === flip && ruling.times[seat] !== null ? null : 'late';
}
