import { expect, test } from 'vitest';
import { ports, projectId, url } from '@/tests/harness/stack';

test('the site learns its back end from /config.json', async () => {
  const config = await (await fetch(`${url}/config.json`)).json();
  expect(config.firebase.projectId).toBe(projectId);
  expect(projectId).toMatch(/^demo-/);
  expect(config.emulators).toEqual({ auth: ports.auth, firestore: ports.firestore });
  expect(config.lanUrl).toBeUndefined();
});
