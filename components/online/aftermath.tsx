import { leaderboardPath } from '@/components/leaderboard/view';
import { useTelling } from '@/components/shell/refusals';
import { HomeLink } from '@/components/shell/states';
import type { Aftermath } from '@/components/table/result';
import { Button, buttonClass } from '@/components/ui/button';
import { Icon } from '@/components/ui/icon';
import { useWords } from '@/lib/client/messages';
import { CATALOG, GAME_IDS, type GameId } from '@/lib/games/catalog';
import { replayPath } from '@/lib/protocol/code';
import { peopleAt } from '@/lib/protocol/documents';
import words from '@/messages/online';
import shell from '@/messages/shell';
import type { RoomProps } from './room-props';
import { Tally } from './tally';

/** What follows an online match: how it counted, its replay, and the next table. */
export function useAftermath({ room, sitting: { table, seat } }: RoomProps): Aftermath {
  const t = useWords(words);
  const common = useWords(shell);
  const tell = useTelling();
  const people = peopleAt(table).length;
  const involved = seat !== null || table.host === room.link.uid;
  const others = GAME_IDS.filter((game) => game !== table.game && people > 0 && people <= CATALOG[game].seats.max);
  const next = (game: GameId) => () => tell(room.link.send('rematch', { code: room.code, game }));

  const body = (
    <div className="mt-3 grid gap-3">
      {table.reckoning && people > 0 && (
        <p className="text-sm text-muted">
          {t(`counted.${table.reckoning.counted}`)}{' '}
          <a
            href={leaderboardPath({ game: table.game, against: people > 1 ? 'people' : 'bots' })}
            className="font-bold text-link underline"
          >
            {common('leaderboard')}
          </a>
        </p>
      )}
      <Tally table={table} />
      {involved && others.length > 0 && (
        <div role="group" aria-label={t('anotherGame')} className="flex flex-wrap gap-1.5 text-sm">
          <h3 className="w-full font-bold">{t('anotherGame')}</h3>
          {others.map((game) => (
            <Button key={game} className="grow px-2.5!" onClick={next(game)}>
              {common(`games.${game}.name`)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
  const actions = (
    <>
      <a href={replayPath(room.code)} className={buttonClass('outline')}>
        <Icon name="eye" />
        {t('replay')}
      </a>
      {involved ? (
        <Button look="primary" icon="replay" onClick={next(table.game)}>
          {common('rematch')}
        </Button>
      ) : (
        <HomeLink />
      )}
    </>
  );
  return { ratings: table.reckoning?.ratings, body, actions };
}
