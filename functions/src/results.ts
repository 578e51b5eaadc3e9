import { FieldValue } from 'firebase-admin/firestore';
import type { Result } from '@/lib/engine/match';
import { won } from '@/lib/engine/standings';
import { peopleAt, type Counted, type Reckoning } from '@/lib/protocol/documents';
import { FORMAT } from '@/lib/protocol/limits';
import type { Work } from './batch';
import type { TableRecord } from './tables/record';

function countedAs(table: TableRecord, { standings }: Result): Counted {
  const people = peopleAt(table).length;
  const allMoved = table.chairs.every(({ person }, seat) => !person || table.moved.includes(seat));
  if (!people || (!allMoved && standings.some(({ forfeit }) => forfeit))) return 'void';
  if (table.hinted) return 'hinted';
  return people > 1 ? 'people' : 'bots';
}

/** Adds a finished match's results to its last batch. */
export async function recordResults(work: Work, table: TableRecord, result: Result): Promise<Reckoning> {
  const counted = countedAs(table, result);
  for (const standing of counted === 'people' || counted === 'bots' ? result.standings : []) {
    const person = table.chairs[standing.seat]?.person;
    if (!person) continue;
    for (const scope of [table.game, 'all']) {
      const entry = work.server.db.doc(`leaderboards/${scope}_${counted}_all/entries/${person.uid}`);
      const counts = { played: FieldValue.increment(1), wins: FieldValue.increment(Number(won(standing))) };
      work.batch.set(entry, { format: FORMAT, name: person.name, ...counts }, { merge: true });
    }
  }
  return { counted, ratings: table.chairs.map(() => null) };
}
