import { Firestore, Query, WriteBatch, type DocumentReference } from 'firebase-admin/firestore';
import { onCall } from 'firebase-functions/v2/https';
import { appendFileSync } from 'node:fs';
import { api as unmetered } from '@/functions/src/index';

/** One call's line in the file that `PARLOUR_METER` names. */
export interface Metered {
  uid: string;
  type: string;
  reads: number;
  /** The path of each document written or deleted. */
  writes: string[];
  ms: number;
}

/** An emulator's worker takes one call at a time. */
let count: Pick<Metered, 'reads' | 'writes'> = { reads: 0, writes: [] };

function after<Self, Result>(
  prototype: Self,
  method: keyof Self,
  note: (result: Result, self: Self, args: unknown[]) => void,
) {
  const original = prototype[method] as (...args: unknown[]) => Result;
  prototype[method] = function (this: Self, ...args: unknown[]) {
    const result = original.apply(this, args);
    note(result, this, args);
    return result;
  } as Self[keyof Self];
}

const quietly = <Value>(promise: Promise<Value>, note: (value: Value) => unknown) =>
  void promise.then(note, () => undefined);

// Every read and write of the Admin SDK ends in one of these. A query is billed at least one read.
const queued = new WeakMap<WriteBatch, string[]>();
after<Firestore, Promise<unknown[]>>(Firestore.prototype, 'getAll', (got) =>
  quietly(got, ({ length }) => (count.reads += length)),
);
after<Query, Promise<{ size: number }>>(Query.prototype, 'get', (got) =>
  quietly(got, ({ size }) => (count.reads += Math.max(1, size))),
);
after(Query.prototype, 'count', () => count.reads++);
for (const method of ['create', 'set', 'update', 'delete'] as const) {
  after(WriteBatch.prototype, method, (_, batch, [ref]) =>
    queued.set(batch, [...(queued.get(batch) ?? []), (ref as DocumentReference).path]),
  );
}
after<WriteBatch, Promise<unknown>>(WriteBatch.prototype, 'commit', (done, batch) =>
  quietly(done, () => count.writes.push(...(queued.get(batch) ?? []))),
);

export const api = onCall(async (request) => {
  count = { reads: 0, writes: [] };
  const began = performance.now();
  const answer: unknown = await unmetered.run(request);
  const line: Metered = {
    uid: request.auth?.uid ?? '',
    type: request.data.type,
    ...count,
    ms: performance.now() - began,
  };
  appendFileSync(process.env.PARLOUR_METER ?? '', `${JSON.stringify(line)}\n`);
  return answer;
});
