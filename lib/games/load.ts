import type { Game } from '@/lib/engine/game';
import type { GameId } from './catalog';

const LOADERS: Record<GameId, () => Promise<{ default: Game }>> = {
  'crazy-eights': () => import('./crazy-eights'),
  'slap-jack': () => import('./slap-jack'),
  'divide-and-conquer': () => import('./divide-and-conquer'),
  'mythic-cards': () => import('./mythic-cards'),
};

/** One game's rules and bots, without the code of the others. */
export const loadGame = async (id: GameId): Promise<Game> => (await LOADERS[id]()).default;
