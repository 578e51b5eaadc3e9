import { onCall } from 'firebase-functions/v2/https';

export const api = onCall(() => ({ ok: true, now: Date.now() }));
