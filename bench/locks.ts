import { setLogLevel, waitForPendingWrites } from 'firebase/firestore';
import { setTimeout as sleep } from 'node:timers/promises';
import { startStack } from '@/cli/stack/stack';
import { openBackend } from '@/lib/client/backend';
import type { Pen } from '@/lib/client/cells';
import { FirestoreCells } from '@/lib/client/cells-firestore';
import { randomHex } from '@/lib/client/entropy';
import { signIn, type Link } from '@/lib/client/link';
import { Signal } from '@/lib/client/signal';
import { at, range } from '@/lib/engine/list';
import { COUNTDOWN_MS, SIZES } from '@/lib/games/divide-and-conquer/sheet';

const CLIENTS = 4;
const RACES = 200;

/** Starts a match on the largest sheet, which lasts longest, and waits out its countdown. */
async function startRace(links: Link[]): Promise<string> {
  const host = at(links, 0);
  const terms = { game: 'divide-and-conquer', preset: 'classic', options: { size: SIZES.max } } as const;
  const table = await host.send('create', { ...terms, name: 'Host', seats: links.length });
  if (!table.ok) throw new Error(`No table: ${table.refused}`);
  const { code } = table;
  for (const [seat, link] of links.entries())
    await link.send('join', { code, name: `Seat ${seat}`, nonce: randomHex(16) });
  await host.send('start', { code, nonce: randomHex(16) });
  await sleep(COUNTDOWN_MS);
  return code;
}

function client({ db, clock }: Link, code: string, seat: number) {
  const rivals = new Signal<Pen[]>([]);
  const watcher = { pens: (pens: Pen[]) => rivals.set(pens), offline() {} };
  return { db, rivals, cells: new FirestoreCells({ db, code, seat, wall: clock.now }, watcher) };
}

type Client = ReturnType<typeof client>;

/** The pressers go for one cell together. Gives the winners, and how long each rival took to see a lock. */
async function press(clients: Client[], pressers: Client[], cell: number) {
  const pressed = performance.now();
  const sightings = clients.map(({ rivals }) =>
    rivals.until((pens) => pens.some((pen) => pen.cell === cell)).then(() => performance.now() - pressed),
  );
  const answers = await Promise.all(pressers.map(({ cells }) => cells.lock(cell)));
  const winners = pressers.filter((_, n) => answers[n] === 'held');
  const seenMs = winners.length ? await Promise.all(sightings.filter((_, n) => clients[n] !== winners[0])) : [];
  for (const { cells } of winners) cells.release();
  await Promise.all(winners.map(({ db }) => waitForPendingWrites(db)));
  await Promise.all(clients.map(({ rivals }) => rivals.until((pens) => !pens.length)));
  return { winners, seenMs };
}

function spread(results: { seenMs: number[] }[]) {
  const times = results.flatMap(({ seenMs }) => seenMs).sort((a, b) => a - b);
  const percentile = (share: number) => Math.round(at(times, Math.floor(share * (times.length - 1))));
  return { median: percentile(0.5), p95: percentile(0.95) };
}

/** Four clients press one cell together, through the browser's own lock code. Between races, one presses alone. */
export default async function locks() {
  // The SDK would log each loser's refused write.
  setLogLevel('silent');
  const stack = await startStack({ site: false, workers: 1 });
  try {
    const links = await Promise.all(range(CLIENTS).map((n) => openBackend(stack.url, `client-${n}`).then(signIn)));
    const code = await startRace(links);
    const clients = links.map((link, seat) => client(link, code, seat));
    const together = [];
    const alone = [];
    for (const race of range(RACES)) {
      const cell = race % SIZES.max ** 2;
      // Each client is first to send in its turn.
      const order = range(CLIENTS).map((n) => at(clients, (race + n) % CLIENTS));
      together.push(await press(clients, order, cell));
      alone.push(await press(clients, order.slice(0, 1), cell));
    }
    clients.forEach(({ cells }) => cells.close());
    const winners = together.map((result) => result.winners);
    return {
      clients: CLIENTS,
      races: together.length,
      doubleLocks: winners.filter(({ length }) => length > 1).length,
      noWinner: winners.filter(({ length }) => length === 0).length,
      winsBySeat: clients.map((one) => winners.filter((some) => some.includes(one)).length),
      pressToRivalMs: spread(together),
      uncontestedPressToRivalMs: spread(alone),
    };
  } finally {
    await stack.stop();
  }
}
