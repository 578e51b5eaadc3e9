import { Failure, reason } from '../failure';

export interface Reply<Body> {
  status: number;
  /** Absent unless the request succeeded. */
  body?: Body;
  problem: string;
}

/** Reads one resource of a Google API, such as `cloudbilling`. */
export type Reader = <Body>(service: string, path: string) => Promise<Reply<Body>>;

/** These bill a user's request to the project named in a header, and refuse it without one. */
const NEEDS_QUOTA_PROJECT = ['identitytoolkit', 'firebaseappcheck'];

export function reader(
  projectId: string,
  token: string,
  origin = (service: string) => `https://${service}.googleapis.com`,
): Reader {
  return async (service, path) => {
    const headers = {
      Authorization: `Bearer ${token}`,
      ...(NEEDS_QUOTA_PROJECT.includes(service) && { 'X-Goog-User-Project': projectId }),
    };
    const request = fetch(`${origin(service)}/${path}`, { headers, signal: AbortSignal.timeout(30_000) });
    const response = await request.catch((error) => {
      throw new Failure(`${origin(service)} could not be reached (${reason(error)}). Nothing was deployed.`);
    });
    const { ok, status } = response;
    const body = await response.json().catch(() => undefined);
    return { status, body: ok ? body : undefined, problem: body?.error?.message ?? `HTTP ${status}` };
  };
}

/** The access token of whoever the Firebase CLI would deploy as. */
export async function signIn(projectId: string): Promise<string> {
  const { Command } = await import('firebase-tools/lib/command.js');
  const { requireAuth } = await import('firebase-tools/lib/requireAuth.js');
  const { getAccessToken } = await import('firebase-tools/lib/apiv2.js');
  try {
    return await new Command('token').before(requireAuth).action(getAccessToken).runner()({ project: projectId });
  } catch {
    throw new Failure('Sign in first with "npx firebase-tools login", or set GOOGLE_APPLICATION_CREDENTIALS.');
  }
}
