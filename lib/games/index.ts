import type { Game } from '@/lib/engine/game';
import type { GameId } from './catalog';
import crazyEights from './crazy-eights';
import divideAndConquer from './divide-and-conquer';
import mythicCards from './mythic-cards';
import slapJack from './slap-jack';

/** Every game at once, for the server and the command line. A page uses `loadGame`. */
export const GAMES: Record<GameId, Game> = {
  'crazy-eights': crazyEights,
  'slap-jack': slapJack,
  'divide-and-conquer': divideAndConquer,
  'mythic-cards': mythicCards,
};
