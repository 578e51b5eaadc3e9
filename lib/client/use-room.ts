import { disableNetwork, enableNetwork } from 'firebase/firestore';
import { useEffect, useState } from 'react';
import { link } from './link';
import { Room } from './room';

const RETRY_MS = 3000;
/** After this long out of sight, a listener may be dead without knowing it. */
const STALE_AFTER_MS = 20_000;

export async function reconnect(room: Room): Promise<void> {
  await disableNetwork(room.link.db);
  await enableNetwork(room.link.db);
  await room.syncClock();
}

function reconnectOnReturn(room: Room, signal: AbortSignal): void {
  let hiddenAt = Date.now();
  const onVisibility = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > STALE_AFTER_MS || !room.link.clock.known) void reconnect(room);
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  addEventListener('online', () => void reconnect(room), { signal });
  addEventListener('offline', () => void disableNetwork(room.link.db), { signal });
  // A laptop can sleep and wake with its page in sight all along.
  const watch = setInterval(() => room.link.clock.slept && navigator.onLine && void reconnect(room), RETRY_MS);
  signal.addEventListener('abort', () => clearInterval(watch));
}

/** Signs in and opens a table's room, trying again for as long as there is no network. */
export function useRoom(code: string): Room | 'connecting' | 'offline' {
  const [room, setRoom] = useState<Room | 'connecting' | 'offline'>('connecting');
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    async function open() {
      const linked = await link().catch(() => null);
      if (signal.aborted) return;
      if (!linked) {
        setRoom('offline');
        setTimeout(open, RETRY_MS);
        return;
      }
      const opened = new Room(linked, code);
      signal.addEventListener('abort', () => opened.close());
      reconnectOnReturn(opened, signal);
      setRoom(opened);
    }
    void open();
    return () => mounted.abort();
  }, [code]);
  return room;
}
