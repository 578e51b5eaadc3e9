import type { SlapJack } from '@/lib/games/slap-jack/types';
import { FORMAT } from '@/lib/protocol/limits';
import { slapPath, type Reflex, type SlapDocument } from '@/lib/protocol/slaps';
import { commit, REQUEST_TIME } from './commit';
import type { Link } from './link';
import type { Table } from './table';

/** By then the race is long over. */
const TIMEOUT_MS = 10_000;

/** Pays for the connection and the CORS preflight before the first race does. */
export async function prepareSlaps({ link }: Table<SlapJack>): Promise<void> {
  if (link) await commit(link, [], TIMEOUT_MS);
}

export async function writeSlap(link: Link, code: string, { seat, flip, reaction }: Reflex): Promise<boolean> {
  const slap = { format: FORMAT, uid: link.uid, seat, flip, reaction, at: REQUEST_TIME } satisfies SlapDocument<
    typeof REQUEST_TIME
  >;
  return (await commit(link, [[slapPath(code, flip, seat), slap]], TIMEOUT_MS)) === 'accepted';
}

/** Hands a slap to the referee, and says whether it arrived. Only a ruling tells whether it counted. */
export async function sendSlap(table: Table<SlapJack>, reflex: Reflex): Promise<boolean> {
  const { seat, flip, reaction } = reflex;
  const { link, code } = table;
  const standing = table.snapshot().play.seats[seat];
  if (!link || !code) {
    const move = { type: 'slap', flip, reaction, elapsed: reaction } as const;
    await table.act(seat, { type: 'move', decision: standing?.decision ?? 0, move });
    return true;
  }
  if (!(await writeSlap(link, code, reflex))) return false;
  // Any command makes the referee read the slaps, and whoever slaps is back from an absence.
  await (standing?.away ? table.act(seat, { type: 'return' }) : table.tick());
  return true;
}
