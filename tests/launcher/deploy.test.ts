import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { deploy, type Cloud } from '@/cli/deploy/deploy';
import { reader } from '@/cli/deploy/google';
import { inRoot } from '@/cli/root';
import { scratchFolder } from '@/tests/harness/stack-launcher';
import { localService } from '@/tests/harness/stack-server';

const PROJECT = 'projects/my-parlour';
const RESOURCES = {
  project: [`firebase/v1beta1/${PROJECT}`, {}],
  billing: [`cloudbilling/v1/${PROJECT}/billingInfo`, { billingEnabled: true }],
  database: [`firestore/v1/${PROJECT}/databases/(default)`, { type: 'FIRESTORE_NATIVE' }],
  auth: [
    `identitytoolkit/admin/v2/${PROJECT}/config`,
    { signIn: { anonymous: { enabled: true }, email: { enabled: true } } },
  ],
  google: [`identitytoolkit/admin/v2/${PROJECT}/defaultSupportedIdpConfigs/google.com`, { enabled: true }],
  apps: [`firebase/v1beta1/${PROJECT}/webApps`, { apps: [{ appId: 'app' }] }],
  web: [`firebase/v1beta1/${PROJECT}/webApps/app/config`, { apiKey: 'web-key', authDomain: 'auth.example' }],
  sites: [
    `firebasehosting/v1beta1/${PROJECT}/sites`,
    { sites: [{ type: 'DEFAULT_SITE', defaultUrl: 'https://site.example' }] },
  ],
  appCheck: [`firebaseappcheck/v1/${PROJECT}/apps/app/recaptchaEnterpriseConfig`, { siteKey: 'site-key' }],
} as const;

/** A resource's other body, or the status that refuses it. */
type Changes = Partial<Record<keyof typeof RESOURCES, object | number>>;

/** A local server in place of Google's, and a folder that receives what would be uploaded. */
async function localCloud(changes: Changes = {}, succeeds = true) {
  const { origin, requests } = await localService(({ url, headers }) => {
    const [name, [, body] = []] = Object.entries(RESOURCES).find(([, [path]]) => url === `/${path}`) ?? [];
    const answer = headers.authorization === 'Bearer token' ? (changes[name as keyof Changes] ?? body ?? 404) : 401;
    return typeof answer === 'number' ? [answer, { error: { message: `Refused with ${answer}.` } }] : [200, answer];
  });
  const uploaded = scratchFolder();
  const firebase = vi.fn(async (folder: string) => {
    cpSync(folder, uploaded, { recursive: true });
    return succeeds;
  });
  const cloud: Cloud = { connect: async (id) => reader(id, 'token', (service) => `${origin}/${service}`), firebase };
  const json = (path: string) => JSON.parse(readFileSync(join(uploaded, path), 'utf8'));
  return { cloud, firebase, requests, uploaded, json };
}

function settingsFile(text: string) {
  const settings = join(scratchFolder(), 'settings.json');
  writeFileSync(settings, text);
  return { settings };
}

beforeEach(() => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  return () => log.mockRestore();
});

test.each<[string, Changes]>([
  ['Billing', { billing: { billingEnabled: false } }],
  ['Firestore database', { database: 404 }],
  ['Native mode', { database: { type: 'DATASTORE_MODE' } }],
  ['Anonymous', { auth: { signIn: { email: { enabled: true } } } }],
  ['Email/Password', { auth: { signIn: { anonymous: { enabled: true } } } }],
  ['Google sign-in', { google: 404 }],
  ['web app', { apps: {} }],
  ['Hosting site', { sites: {} }],
  ['App Check', { appCheck: {} }],
  ['Billing.*could not be checked: Refused with 403', { billing: 403 }],
])('the check names "%s" alone when that is missing, and nothing is deployed', async (what, changes) => {
  const { cloud, firebase } = await localCloud(changes);
  await expect(deploy('my-parlour', settingsFile('{"appCheck": true}'), cloud)).rejects.toThrow(
    new RegExp(`needs:\\n- .*${what}.*\\n  https://console.firebase.google.com/project/my-parlour/\\S+$`),
  );
  expect(firebase).not.toHaveBeenCalled();
});

test('a new project hears of everything that it lacks at once', async () => {
  const { cloud } = await localCloud({ billing: {}, database: 404, auth: 404, google: 404, apps: {} });
  const message = await deploy('my-parlour', settingsFile('{}'), cloud).catch((error: Error) => error.message);
  expect(message!.match(/^- /gm)).toHaveLength(6);
});

test('a project that cannot be opened is named', async () => {
  const { cloud } = await localCloud({ project: 403 });
  await expect(deploy('my-parlour', settingsFile('{}'), cloud)).rejects.toThrow(/"my-parlour" cannot be opened/);
});

test.each([
  ['demo-parlour', '{}', /not the id of a real project/],
  ['../other', '{}', /not the id of a real project/],
  ['my-parlour', '{"newTabels": false}', /settings.json cannot be used.*newTabels/],
  ['my-parlour', '{"maxInstances": "3"}', /maxInstances/],
  ['my-parlour', '{"minInstances": 3, "maxInstances": 2}', /maxInstances must be/],
  ['my-parlour', '{"region": "Europe"}', /region must look like/],
  ['my-parlour', '{region}', /not valid JSON/],
  ['my-parlour', '[]', /expected an object/],
])('%s with %s is refused before any request', async (project, settings, message) => {
  const { cloud, requests } = await localCloud();
  await expect(deploy(project, settingsFile(settings), cloud)).rejects.toThrow(message);
  expect(requests).toEqual([]);
});

test('--check deploys nothing, even to a ready project', async () => {
  const { cloud, firebase } = await localCloud();
  await deploy('my-parlour', { ...settingsFile('{}'), check: true }, cloud);
  expect(firebase).not.toHaveBeenCalled();
});

test('a failed upload is a failure', async () => {
  const { cloud } = await localCloud({}, false);
  await expect(deploy('my-parlour', settingsFile('{}'), cloud)).rejects.toThrow(/did not finish/);
});

test('the upload holds the project’s keys and settings, and nothing of the emulators', async () => {
  const { cloud, firebase, uploaded, json } = await localCloud();
  const settings = {
    region: 'europe-west1',
    minInstances: 1,
    maxInstances: 3,
    appCheck: true,
    contact: 'host@site.example',
  };
  await deploy('my-parlour', settingsFile(JSON.stringify(settings)), cloud);
  const args = ['deploy', '--project', 'my-parlour', '--only', 'firestore,functions,hosting'];
  expect(firebase).toHaveBeenCalledExactlyOnceWith(expect.any(String), args);
  expect(json('out/config.json')).toEqual({
    firebase: { projectId: 'my-parlour', appId: 'app', apiKey: 'web-key', authDomain: 'auth.example' },
    appCheckKey: 'site-key',
    contact: 'host@site.example',
    kept: expect.objectContaining({ keepChatMs: 30 * 86_400_000 }),
  });

  const { hosting, emulators } = json('firebase.json');
  expect(emulators).toBeUndefined();
  expect(hosting.rewrites[0]).toEqual({ source: '/api', function: { functionId: 'api', region: 'europe-west1' } });
  const policy: string = hosting.headers.at(-1).headers[0].value;
  expect(policy).toMatch(/frame-src https:\/\/auth\.example https:\/\/www\.google\.com\/recaptcha\//);
  expect(policy).not.toMatch(/http:|\*|script-src[^;]*unsafe/);

  // The Firebase CLI asks the SDK for this manifest, with no environment of ours.
  const env = { FUNCTIONS_MANIFEST_OUTPUT_PATH: join(uploaded, 'manifest.json'), METADATA_SERVER_DETECTION: 'none' };
  const sdk = inRoot('node_modules/firebase-functions/lib/bin/firebase-functions.js');
  execFileSync(process.execPath, [sdk], { cwd: join(uploaded, 'functions'), env });
  const { endpoints } = json('manifest.json');
  expect(Object.keys(endpoints)).toEqual(['api', 'sweeper']);
  expect(endpoints.api).toMatchObject({ region: ['europe-west1'], minInstances: 1, maxInstances: 3 });
});
