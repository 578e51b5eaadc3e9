import { collection, limit, onSnapshot, orderBy, query } from 'firebase/firestore';
import type { ListingDocument } from '@/lib/protocol/documents';
import { backend } from './backend';

const SHOWN = 12;
const RECHECK_MS = 2000;

export type Listing = ListingDocument & { code: string };

/** Follows the public tables that have a free seat. One whose host has gone lapses here, with no write. */
export async function followListings(listener: (listings: Listing[] | 'offline') => void): Promise<() => void> {
  const { db, clock, send } = await backend();
  let listings: Listing[] | null = null;

  async function show() {
    if (listings?.length && !clock.known) await send('clock', {});
    const open = listings?.filter(({ lapsesAt }) => lapsesAt > clock.now());
    // By code, so that a row does not move each time that its lease is renewed.
    listener(open?.sort((a, b) => a.code.localeCompare(b.code)) ?? 'offline');
  }

  const latest = query(collection(db, 'listings'), orderBy('lapsesAt', 'desc'), limit(SHOWN));
  const stop = onSnapshot(latest, { includeMetadataChanges: true }, ({ docs, metadata }) => {
    listings = metadata.fromCache
      ? null
      : docs.map((found) => ({ ...(found.data() as ListingDocument), code: found.id }));
    void show();
  });
  const timer = setInterval(() => listings?.length && void show(), RECHECK_MS);
  return () => {
    stop();
    clearInterval(timer);
  };
}
