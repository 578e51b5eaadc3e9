import { SUITS } from '@/lib/games/cards';
import { seatAfter } from '../moves';
import { MAX_HAND } from '../types';
import { countRanks, EIGHT, encodePlay, lowestRank, NO_PLAY, PER_SUIT, type Model } from './model';

const WILD = 1 << EIGHT;

/**
 * What the seat in turn plays without thinking: a card of its longest suit, a 2 or a 4 first unless the victim has
 * no room for the draw, and an 8 only when nothing else will do. It reads no hand but its own.
 */
export function habit(model: Model, victimCount = model.count(seatAfter(model.turn, model.direction))): number {
  const room = MAX_HAND - victimCount;
  let best = NO_PLAY;
  let bestWorth = -Infinity;
  let wild = NO_PLAY;
  let longest = 0;
  let longestLength = -1;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const held = model.ranks(model.turn, suit);
    const length = countRanks(held & ~WILD);
    if (held & WILD) wild = suit * PER_SUIT + EIGHT;
    if (length > longestLength) {
      longest = suit;
      longestLength = length;
    }
    for (let left = held & ~WILD & model.following(suit); left; left &= left - 1) {
      const rank = lowestRank(left);
      const owed = model.owed(rank);
      const worth = length + (owed > room ? 4 * (room - owed) : owed / 2);
      if (worth > bestWorth) {
        best = encodePlay(suit * PER_SUIT + rank, suit);
        bestWorth = worth;
      }
    }
  }
  // Better to spend an 8 than to have a draw rebound.
  return wild !== NO_PLAY && bestWorth <= -10 ? encodePlay(wild, longest) : best;
}
