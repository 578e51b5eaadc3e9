import type { BoardProps, GameUi } from '@/components/games/contract';
import { PACE_FACTOR, useSettings } from '@/lib/client/settings';
import type { CSSProperties } from 'react';
import { MatchClock } from './match-clock';

/** A game's board, with the size container, the clock and the pace that it relies on. */
export function Stage({
  ui,
  inert,
  speed = 1,
  ...board
}: BoardProps & { ui: GameUi; inert?: boolean; speed?: number }) {
  const style = { '--pace': PACE_FACTOR[useSettings().pace] / speed } as CSSProperties;
  return (
    <MatchClock value={board.now}>
      <div
        style={style}
        data-board
        inert={inert}
        className="[container-type:size] relative isolate min-h-0 flex-1 select-none"
      >
        <ui.Board {...board} />
      </div>
    </MatchClock>
  );
}
