import type { Player } from '@/components/games/contract';
import { SeatPlate } from '@/components/table/seat-plate';
import { Icon } from '@/components/ui/icon';
import { useWords } from '@/lib/client/messages';
import { at } from '@/lib/engine/list';
import type { Shared } from '@/lib/games/mythic-cards/types';
import { auraOf } from '@/lib/games/mythic-cards/view';
import words from '@/messages/mythic-cards';
import { portraitUrl } from './art/portrait';
import styles from './board.module.css';
import { ElementMark } from './marks';
import { cardName } from './names';
import type { Camp } from './scene';

interface Props {
  player: Player;
  camp: Camp;
  shared: Shared;
  active: boolean;
  className?: string;
}

/** A player, what they have left, and their score in battles. */
export function Banner({ player, camp: { living }, shared, active, className }: Props) {
  const t = useWords(words);
  const { wins, ultras } = at(shared.sides, player.seat);
  const goal = shared.options.battlesToWin;
  return (
    <div className={className}>
      <SeatPlate player={player} active={active}>
        {shared.phase !== 'gift' &&
          t(ultras === null ? 'board.living' : 'board.livingAndUltras', { living, ultras: ultras ?? 0 })}
      </SeatPlate>
      <span role="img" aria-label={t('board.wins', { name: player.name, wins, goal })} className={styles.wins}>
        <Icon name="trophy" className={wins ? 'size-5 text-brass' : 'size-5 text-chalk-dim'} />
        {wins}/{goal}
      </span>
    </div>
  );
}

export function RoundSign({ shared, className }: { shared: Shared; className?: string }) {
  const t = useWords(words);
  const aura = auraOf(shared);
  return (
    <p className={className}>
      <span className="flex flex-col text-right leading-tight whitespace-nowrap">
        <b className="font-display text-sm font-semibold">{t('board.round', { round: shared.round })}</b>
        <span className="text-xs">
          {aura ? t('board.aura', { element: t(`elements.${aura}`) }) : t('board.noAura')}
        </span>
      </span>
      {aura && (
        <span className="relative ml-1 shrink-0" title={cardName(t, shared.auraCard)}>
          <img
            src={portraitUrl(shared.auraCard)}
            alt={cardName(t, shared.auraCard)}
            className="h-10 w-9 rounded-md border-2 border-paper object-cover"
          />
          <ElementMark element={aura} className="absolute -bottom-0.5 -left-1.5 size-5" />
        </span>
      )}
    </p>
  );
}
