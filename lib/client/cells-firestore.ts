import {
  collection,
  doc,
  onSnapshot,
  serverTimestamp,
  updateDoc,
  writeBatch,
  type Firestore,
  type QuerySnapshot,
  type Timestamp,
} from 'firebase/firestore';
import type { Seat } from '@/lib/engine/game';
import { LOCK_MS } from '@/lib/games/divide-and-conquer/sheet';
import type { Stroke } from '@/lib/games/divide-and-conquer/stroke';
import { decodeInk, encodeInk, LOCK_DEADLINE_MS, PEN_UP, UNLOCKED, type PenDocument } from '@/lib/protocol/cells';
import type { Backend } from './backend';
import type { Cells, CellsWatcher, LockAnswer, Pen } from './cells';

/** Four writes of ink a second, which leaves one of the five that a rival may get for the lock. */
const INK_EVERY_MS = 250;
/** A connection can die without a word. A write that is not acknowledged by now gives it away. */
const SILENCE_MS = 4000;

export interface Place {
  db: Firestore;
  code: string;
  /** `null` is a spectator, who only watches. */
  seat: Seat | null;
  /** The server's wall clock, estimated. */
  wall(): number;
  /** With it, ink goes by plain requests. A write through the SDK costs a slow phone a frame or two. */
  rest?: Pick<Backend, 'restUrl' | 'credentials'>;
}

/** Locks by direct writes, which `firestore.rules` judges. It listens to the pens alone: owners come with the match. */
export class FirestoreCells implements Cells {
  private pens: Pen[] = [];
  private held: number | null = null;
  private unsent: Stroke | null = null;
  private inkTimer?: ReturnType<typeof setTimeout>;
  private connected = false;
  private giveUp?: (answer: LockAnswer) => void;
  private readonly stop: () => void;

  constructor(
    private readonly place: Place,
    private readonly watcher: CellsWatcher,
  ) {
    this.stop = onSnapshot(
      collection(place.db, 'matches', place.code, 'pens'),
      { includeMetadataChanges: true },
      (snapshot) => this.hear(snapshot),
      () => this.disconnect(),
    );
    // Never sent. The SDK is slow the first time that it builds a write, and that must not be under the first stroke.
    this.locking(0, 0);
  }

  lock(cell: number): Promise<LockAnswer> {
    const { seat, wall } = this.place;
    // After a reload in mid-stroke, the pen still holds a cell that this page knows nothing of.
    const left = this.pens.find((pen) => pen.seat === seat && wall() < pen.lockedAt + LOCK_MS);
    if (left) this.free(left.cell);
    this.unsent = null;
    this.held = cell;
    const deadline = Math.round(wall()) + LOCK_DEADLINE_MS;
    const written = this.locking(cell, deadline).commit();
    return new Promise((resolve) => {
      this.giveUp = resolve;
      void this.accepted(written).then((held) => resolve(held ? 'held' : wall() > deadline ? 'late' : 'beaten'));
    });
  }

  ink(stroke: Stroke): void {
    this.unsent = stroke;
    if (this.inkTimer === undefined) this.sendInk();
  }

  release(): void {
    this.unsent = null;
    if (this.held !== null) this.free(this.held);
    this.held = null;
  }

  close(): void {
    this.unsent = null;
    this.stop();
  }

  private doc(kind: 'cells' | 'pens', id: number | null) {
    return doc(this.place.db, 'matches', this.place.code, kind, String(id));
  }

  private locking(cell: number, deadline: number) {
    const { db, seat } = this.place;
    const lockedAt = serverTimestamp();
    return writeBatch(db)
      .update(this.doc('cells', cell), { holder: seat, lockedAt })
      .update(this.doc('pens', seat), { cell, lockedAt, deadline, ink: '' });
  }

  private free(cell: number): void {
    const { db, seat } = this.place;
    this.pens = this.pens.filter((pen) => pen.seat !== seat);
    // A refusal means that the lock is gone already.
    void this.accepted(
      writeBatch(db).update(this.doc('cells', cell), UNLOCKED).update(this.doc('pens', seat), PEN_UP).commit(),
    );
  }

  private sendInk(): void {
    this.inkTimer = undefined;
    if (!this.unsent) return;
    void this.accepted(this.writeInk(encodeInk(this.unsent)));
    this.unsent = null;
    this.inkTimer = setTimeout(() => this.sendInk(), INK_EVERY_MS);
  }

  private async writeInk(ink: string): Promise<void> {
    const { db, seat, rest } = this.place;
    const pen = this.doc('pens', seat);
    if (!rest) return updateDoc(pen, { ink });
    const documents = `projects/${db.app.options.projectId}/databases/(default)/documents`;
    const update = { name: `${documents}/${pen.path}`, fields: { ink: { stringValue: ink } } };
    await fetch(`${rest.restUrl}/${documents}:commit`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(await rest.credentials()) },
      body: JSON.stringify({ writes: [{ update, updateMask: { fieldPaths: ['ink'] } }] }),
    });
  }

  private async accepted(write: Promise<void>): Promise<boolean> {
    const silence = setTimeout(() => this.disconnect(), SILENCE_MS);
    const accepted = await write.then(
      () => true,
      () => false,
    );
    clearTimeout(silence);
    return accepted;
  }

  private disconnect(): void {
    this.giveUp?.('offline');
    this.watcher.offline();
  }

  private hear(snapshot: QuerySnapshot): void {
    if (this.connected && snapshot.metadata.fromCache) this.disconnect();
    this.connected = !snapshot.metadata.fromCache;
    this.pens = snapshot.docs.flatMap((found) => {
      const { cell, lockedAt, ink } = found.data() as PenDocument<Timestamp>;
      if (cell === null || !lockedAt) return [];
      const seat = Number(found.id);
      return [{ seat, cell, lockedAt: lockedAt.toMillis(), ink: seat === this.place.seat ? [] : decodeInk(ink) }];
    });
    const { seat } = this.place;
    const news = snapshot.docChanges().some((change) => Number(change.doc.id) !== seat);
    if (news) this.watcher.pens(this.pens.filter((pen) => pen.seat !== seat));
  }
}
