'use client';

import { useEffect, type ReactNode } from 'react';
import { WithGameUi } from '@/components/games/with-game';
import { CodeForm } from '@/components/home/code-form';
import { Alone, HomeLink, Impasse, Loading, Outdated } from '@/components/shell/states';
import { Felt } from '@/components/table/frame';
import { useWords } from '@/lib/client/messages';
import { useAddress } from '@/lib/client/page';
import type { Room } from '@/lib/client/room';
import { useSignalBetweenFrames } from '@/lib/client/signal';
import { useRoom } from '@/lib/client/use-room';
import { matchPath, parseCode } from '@/lib/protocol/code';
import words from '@/messages/online';
import { Lobby } from './lobby';
import { OnlineMatch } from './online-match';
import { useChatSlot } from './chat';

function Missing() {
  const t = useWords(words);
  return (
    <Alone>
      <Impasse icon="search" title={t('missing.title')} text={t('missing.text')}>
        <div className="rounded-2xl bg-surface p-2 text-text">
          <CodeForm />
        </div>
        <HomeLink />
      </Impasse>
    </Alone>
  );
}

function Offline() {
  const t = useWords(words);
  return (
    <Alone>
      <Impasse icon="globe" title={t('offline.title')} text={t('offline.text')} />
    </Alone>
  );
}

function InRoom({ room }: { room: Room }): ReactNode {
  const { phase, sitting, live } = useSignalBetweenFrames(room.state);
  const chat = useChatSlot(room, sitting);
  const next = sitting?.table.next;
  useEffect(() => {
    if (next) location.replace(matchPath(next));
  }, [next]);

  if (phase === 'missing') return <Missing />;
  if (phase === 'outdated') return <Outdated />;
  if (!sitting || next) return live ? <Loading /> : <Offline />;
  const props = { room, sitting, live, chat };
  return (
    <WithGameUi game={sitting.table.game}>
      {(ui) => (sitting.table.play ? <OnlineMatch ui={ui} {...props} /> : <Lobby ui={ui} {...props} />)}
    </WithGameUi>
  );
}

function AtCode({ code }: { code: string }) {
  const room = useRoom(code);
  if (room === 'connecting') return <Loading />;
  return room === 'offline' ? <Offline /> : <InRoom room={room} />;
}

export function MatchPage() {
  const path = useAddress('pathname');
  const code = path && parseCode(path);
  return <Felt>{path === null ? <Loading /> : code ? <AtCode code={code} /> : <Missing />}</Felt>;
}
