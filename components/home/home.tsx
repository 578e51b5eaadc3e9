'use client';

import { PageFrame } from '@/components/shell/page-frame';
import { useWords } from '@/lib/client/messages';
import { GAME_IDS } from '@/lib/games/catalog';
import words from '@/messages/home';
import { CodeForm } from './code-form';
import { GameCard } from './game-card';
import { PublicTables } from './public-tables';

export function Home() {
  const t = useWords(words);
  return (
    <PageFrame>
      <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-4 pt-2 pb-6 sm:pt-6 sm:pb-8">
        <div>
          <h1 className="font-display text-4xl font-semibold tracking-tight text-balance sm:text-5xl">{t('title')}</h1>
          <p className="mt-2 text-muted sm:text-lg">{t('lead')}</p>
        </div>
        <CodeForm />
      </div>
      <div className="grid gap-5 sm:grid-cols-2 xl:grid-cols-4">
        {GAME_IDS.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </div>
      <PublicTables />
    </PageFrame>
  );
}
