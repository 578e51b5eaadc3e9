import { collection, onSnapshot, type Timestamp } from 'firebase/firestore';
import { setTimeout as sleep } from 'node:timers/promises';
import { Hand, type HandState } from '@/components/games/divide-and-conquer/hand';
import { keyTrace } from '@/components/games/divide-and-conquer/tracing';
import { capture } from '@/lib/client/cells';
import { FirestoreCells } from '@/lib/client/cells-firestore';
import { onlineTable } from '@/lib/client/online-table';
import type { Room } from '@/lib/client/room';
import { Signal } from '@/lib/client/signal';
import type { Table } from '@/lib/client/table';
import { at, range } from '@/lib/engine/list';
import { matchTime } from '@/lib/engine/session';
import { COUNTDOWN_MS } from '@/lib/games/divide-and-conquer/sheet';
import type { DivideAndConquer } from '@/lib/games/divide-and-conquer/types';
import type { PenDocument } from '@/lib/protocol/cells';
import type { Clients } from './clients';

const PLAYERS = 2;
const FRAME_MS = 16;
/** Each write's documents, and the distinct documents that `firestore.rules` looks up to judge it. */
const BILLED = { lock: { writes: 2, lookups: 3 }, ink: { writes: 1, lookups: 1 } };

/** What Firestore bills for the pens and locks, which no function sees. */
interface Direct {
  writes: number;
  ruleReads: number;
  listenerReads: number;
}

/** Counts the pens' versions as they reach one player. The SDK shares this listener's stream with the game's own. */
function meter({ link, code }: Room, seat: number, direct: Direct): () => void {
  const last = new Map<string, string>();
  return onSnapshot(collection(link.db, 'matches', code, 'pens'), (snapshot) => {
    for (const { doc } of snapshot.docChanges()) {
      const { cell, ink } = doc.data() as PenDocument<Timestamp>;
      if (last.get(doc.id) === `${cell}:${ink}`) continue;
      last.set(doc.id, `${cell}:${ink}`);
      direct.listenerReads++;
      if (doc.id !== String(seat) || cell === null) continue;
      const { writes, lookups } = BILLED[ink ? 'ink' : 'lock'];
      direct.writes += writes;
      direct.ruleReads += lookups;
    }
  });
}

/** Wins every other cell through the board's own code, at a typical hand's speed: ink is billed by the second. */
async function colour(room: Room, seat: number): Promise<void> {
  const table = onlineTable(room) as Table<DivideAndConquer>;
  const { threshold, size } = table.snapshot().options;
  const state = new Signal<HandState>({ attempts: [], failure: null });
  const place = { db: room.link.db, code: room.code, seat, wall: table.wall };
  const cells = new FirestoreCells(place, { pens() {}, offline() {} });
  const now = () => matchTime(table.snapshot().play.clock, table.wall());
  const hand = new Hand({
    cells,
    capture: (cell, stroke) => capture(table, seat, cell, stroke),
    threshold,
    now,
    onChange: (changed) => state.set(changed),
  });
  await sleep(COUNTDOWN_MS);
  for (const cell of range(size * size).filter((cell) => cell % PLAYERS === seat)) {
    const trace = keyTrace(cell);
    const pressed = now();
    hand.press(cell, at(trace(0).stroke, 0));
    for (let sent = 1; hand.current?.coverage.wins(threshold) === false; await sleep(FRAME_MS)) {
      const { stroke, count } = trace(now() - pressed);
      while (sent < count) hand.move(at(stroke, sent++));
    }
    hand.lift();
    await state.until(({ attempts }) => !attempts.length);
    const { failure } = state.get();
    if (failure) throw new Error(`A stroke failed: ${failure.mishap}`);
  }
  cells.close();
}

/** Two people fill the usual sheet. */
export default async function play(clients: Clients): Promise<{ unit: string; units: number; direct: Direct }> {
  const players = await Promise.all(range(PLAYERS).map(() => clients.guest()));
  const rooms = await clients.seat(players, { game: 'divide-and-conquer', preset: 'classic', seats: PLAYERS });
  const direct = { writes: 0, ruleReads: 0, listenerReads: 0 };
  const meters = rooms.map((room, seat) => meter(room, seat, direct));
  await Promise.all(rooms.map(colour));
  const { state } = at(rooms, 0);
  await state.until(({ sitting }) => Boolean(sitting?.table.play?.result));
  meters.forEach((stop) => stop());
  const standings = state.get().sitting?.table.play?.result?.standings ?? [];
  return { unit: 'captured cell', units: standings.reduce((cells, { score }) => cells + score, 0), direct };
}
