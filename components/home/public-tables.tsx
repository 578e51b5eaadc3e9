import { useEffect, useState } from 'react';
import { buttonClass } from '@/components/ui/button';
import type { Listing } from '@/lib/client/listings';
import { useWords } from '@/lib/client/messages';
import { whenIdle } from '@/lib/client/page';
import { matchPath } from '@/lib/protocol/code';
import words from '@/messages/home';
import shell from '@/messages/shell';

export function PublicTables() {
  const t = useWords(words);
  const common = useWords(shell);
  const [listings, setListings] = useState<Listing[] | 'loading' | 'offline'>('loading');
  useEffect(
    () =>
      whenIdle(async () => {
        try {
          return await (await import('@/lib/client/listings')).followListings(setListings);
        } catch {
          setListings('offline');
        }
      }),
    [],
  );

  return (
    <section aria-labelledby="public-tables" className="mt-10">
      <h2 id="public-tables" className="font-display text-2xl font-semibold">
        {t('public.title')}
      </h2>
      {typeof listings === 'string' || !listings.length ? (
        <p className="mt-2 text-muted">{t(`public.${typeof listings === 'string' ? listings : 'empty'}`)}</p>
      ) : (
        <ul className="mt-3 grid gap-3 md:grid-cols-2 xl:grid-cols-3">
          {listings.map(({ code, game, host, preset, seated, seats }) => (
            <li key={code} className="flex min-w-0 items-center gap-3 rounded-2xl bg-surface p-3 pl-4 ring-1 ring-line">
              <div className="min-w-0 flex-1">
                <p className="truncate font-bold">
                  {common(`games.${game}.name`)} · {common(`presets.${preset ?? 'custom'}`)}
                </p>
                <p className="truncate text-sm text-muted">
                  {t('public.seats', { seated, seats })} · <bdi>{host.name}</bdi>
                </p>
              </div>
              <a href={matchPath(code)} className={buttonClass('outline')}>
                {t('code.join')}
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
