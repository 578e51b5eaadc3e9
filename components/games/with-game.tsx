import { Suspense, type ReactNode } from 'react';
import { Failed, Loading } from '@/components/shell/states';
import type { Game } from '@/lib/engine/game';
import type { GameId } from '@/lib/games/catalog';
import { loadGame } from '@/lib/games/load';
import type { GameUi } from './contract';
import { loadGameUi, useLoaded } from './registry';

/** Renders its children once a game's screens have loaded. */
export function WithGameUi({ game, children }: { game: GameId; children(ui: GameUi): ReactNode }) {
  const ui = useLoaded(loadGameUi, game);
  return ui === 'failed' ? <Failed /> : ui ? <Suspense fallback={<Loading />}>{children(ui)}</Suspense> : <Loading />;
}

const loadBoth = (game: GameId) => Promise.all([loadGameUi(game), loadGame(game)]);

/** The same, with its rules and bots too. */
export function WithGame({ game, children }: { game: GameId; children(ui: GameUi, rules: Game): ReactNode }) {
  const both = useLoaded(loadBoth, game);
  return both === 'failed' ? (
    <Failed />
  ) : both ? (
    <Suspense fallback={<Loading />}>{children(...both)}</Suspense>
  ) : (
    <Loading />
  );
}
