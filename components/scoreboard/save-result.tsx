import { useFormatter } from 'next-intl';
import { isolated } from '@/components/table/players';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toasts';
import type { LocalGame } from '@/lib/client/local-games';
import { useWords } from '@/lib/client/messages';
import { saveResult, scoredGames, useScoreboard } from '@/lib/client/scoreboard';
import { useStored } from '@/lib/client/stored';
import type { Result } from '@/lib/engine/match';
import { won } from '@/lib/engine/standings';
import { applyChange, MOST_NAMES } from '@/lib/protocol/scoreboard';
import words from '@/messages/scoreboard';
import { linesOf } from './history';
import { ScoreboardButton } from './scoreboard-button';

/** Offers to put a finished local game on the house scoreboard, once. Bots have no row. */
export function SaveResult({ kept: { id, game, names }, result }: { kept: LocalGame; result: Result }) {
  const t = useWords(words);
  const format = useFormatter();
  const { board } = useScoreboard(game);
  const saved = useStored(scoredGames).includes(id);
  const entry = board.log.find((logged) => logged.id === id);
  const players = result.standings.flatMap((standing) => {
    const name = names[standing.seat];
    return name ? { name, won: won(standing) } : [];
  });

  function save() {
    if (saved) return;
    const { accounts } = applyChange(board, { type: 'result', players, id, at: 0 });
    if (accounts.length > Math.max(MOST_NAMES, board.accounts.length)) toast(t('full', { limit: MOST_NAMES }));
    else if (!saveResult(game, id, players)) toast(t('unkept'));
  }

  const offer = t('result.offer', { names: format.list(players.map(({ name }) => isolated(name))) });
  return (
    <section className="mt-3 grid gap-2 rounded-2xl border border-line p-3 text-sm">
      <h3 className="font-display text-lg leading-none font-semibold">{t('title')}</h3>
      <div role="status" className="wrap-anywhere text-muted">
        {(entry ? linesOf(entry, t) : [saved ? t('result.earlier') : offer]).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        {/* It stays enabled, so that it does not drop the keyboard's focus. */}
        <Button
          look={saved ? 'quiet' : 'primary'}
          icon={saved ? 'check' : 'plus'}
          aria-disabled={saved}
          className="aria-disabled:pointer-events-none"
          onClick={save}
        >
          {t(saved ? 'result.saved' : 'result.save')}
        </Button>
        <ScoreboardButton game={game} />
      </div>
    </section>
  );
}
