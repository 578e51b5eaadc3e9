// What the launcher asks of running emulators.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, type Ports } from './ports';

export const PROJECT_ID = 'demo-parlour';

const base64url = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

async function post(port: number, path: string, body: object, headers = {}): Promise<void> {
  const response = await fetch(`http://${LOOPBACK}:${port}${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(180_000),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status} ${answer}`);
}

/**
 * Simultaneous calls each start a worker, so that no player waits for one. A tick for a table that does not exist
 * changes nothing, yet has each worker connect to Firestore, and Firestore compile its rules.
 */
export async function warmWorkers(ports: Ports, workers: number): Promise<void> {
  const unsignedToken = `${base64url({ alg: 'none' })}.${base64url({ sub: 'launcher' })}.`;
  const data = { type: 'tick', code: '00000000' };
  const path = `/${PROJECT_ID}/us-central1/api`;
  const call = () => post(ports.functions, path, { data }, { Authorization: `Bearer ${unsignedToken}` });
  await Promise.all(Array.from({ length: workers }, call));
}

export const exportTo = (ports: Ports, path: string) => post(ports.hub, '/_admin/export', { path });

/**
 * An import marks every earlier sign-in as revoked. A browser would then sign its guest out for good, with their seats
 * and saved games, so each account gets its own date back.
 */
export async function restoreSignIns(ports: Ports, snapshot: string): Promise<void> {
  const accounts = readFileSync(join(snapshot, 'auth_export/accounts.json'), 'utf8');
  const { users = [] }: { users?: { localId: string; validSince?: string }[] } = JSON.parse(accounts);
  const path = `/identitytoolkit.googleapis.com/v1/projects/${PROJECT_ID}/accounts:update`;
  for (const { localId, validSince = '1' } of users) {
    await post(ports.auth, path, { localId, validSince }, { Authorization: 'Bearer owner' });
  }
}
