import type { SlapJack } from '@/lib/games/slap-jack/types';
import { FORMAT } from '@/lib/protocol/limits';
import { slapPath, type Reflex, type SlapDocument } from '@/lib/protocol/slaps';
import type { Link } from './link';
import type { Table } from './table';

/** By then the race is long over. */
const TIMEOUT_MS = 10_000;

const documentsOf = ({ config }: Link) => `projects/${config.firebase.projectId}/databases/(default)/documents`;

/**
 * Writes through Firestore's REST interface, under the same rules as the SDK. The SDK spends round trips on opening
 * its stream after every lull, which would count as lag, and would queue a slap made offline to send it later.
 */
async function commit(link: Link, writes: object[]): Promise<boolean> {
  const { auth, config } = link;
  const host = config.emulators
    ? `http://${auth.emulatorConfig?.host}:${config.emulators.firestore}`
    : 'https://firestore.googleapis.com';
  try {
    const response = await fetch(`${host}/v1/${documentsOf(link)}:commit`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(await link.credentials()) },
      body: JSON.stringify({ writes }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.text();
    return response.ok;
  } catch {
    return false;
  }
}

/** Pays for the connection and the CORS preflight before the first race does. */
export async function prepareSlaps({ link }: Table<SlapJack>): Promise<void> {
  if (link) await commit(link, []);
}

export function writeSlap(link: Link, code: string, { seat, flip, reaction }: Reflex): Promise<boolean> {
  const fields: Record<Exclude<keyof SlapDocument<unknown>, 'at'>, object> = {
    format: { integerValue: FORMAT },
    uid: { stringValue: link.uid },
    seat: { integerValue: seat },
    flip: { integerValue: flip },
    reaction: { integerValue: reaction },
  };
  return commit(link, [
    {
      update: { name: `${documentsOf(link)}/${slapPath(code, flip, seat)}`, fields },
      updateTransforms: [{ fieldPath: 'at', setToServerValue: 'REQUEST_TIME' }],
    },
  ]);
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
