import { useEffect, useState } from 'react';
import type { GameId } from '@/lib/games/catalog';
import type { GameUi } from './contract';

const LOADERS: Record<GameId, () => Promise<{ default: unknown }>> = {
  'crazy-eights': () => import('./crazy-eights'),
  'slap-jack': () => import('./slap-jack'),
  'divide-and-conquer': () => import('./divide-and-conquer'),
  'mythic-cards': () => import('./mythic-cards'),
};

/** The platform hands a game's screens only what that game's rules made, so it need not know their types. */
export const loadGameUi = async (game: GameId) => (await LOADERS[game]()).default as GameUi;

/** What a loader gives for a game: `null` until then, and `failed` if its code could not be fetched. */
export function useLoaded<Loaded>(load: (game: GameId) => Promise<Loaded>, game: GameId): Loaded | 'failed' | null {
  const [found, setFound] = useState<{ game: GameId; loaded: Loaded | 'failed' } | null>(null);
  useEffect(() => {
    void load(game)
      .catch(() => 'failed' as const)
      .then((loaded) => setFound({ game, loaded }));
  }, [load, game]);
  return found?.game === game ? found.loaded : null;
}
