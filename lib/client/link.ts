import { signInAnonymously } from 'firebase/auth';
import { refuse, type Answer } from '@/lib/protocol/answers';
import { backend, type Backend } from './backend';
import { handover, identity } from './identity';

/** A back end with someone signed in. */
export interface Link extends Backend {
  uid: string;
}

export async function signIn(to: Backend): Promise<Link> {
  const user = to.auth.currentUser ?? (await signInAnonymously(to.auth)).user;
  return { ...to, uid: user.uid };
}

let linking: Promise<Link> | null = null;
let linkedAs: string | null = null;

function follow(linked: Link): Link {
  if (identity.get().uid !== linked.uid) identity.set({ ...identity.get(), uid: linked.uid });
  if (!linkedAs) {
    // Another tab has signed in or out, and all that this page holds is the last player's.
    addEventListener('storage', () => identity.get().uid !== linkedAs && location.reload());
    if (handover.get()) import('./account').then(({ resumeMerge }) => resumeMerge()).catch(() => undefined);
  }
  linkedAs = linked.uid;
  return linked;
}

/** Signs in as a guest unless someone is signed in already. It rejects with no network. */
export function link(): Promise<Link> {
  return (linking ??= backend()
    .then(signIn)
    .then(follow)
    .finally(() => (linking = null)));
}

/** Runs something that needs the network, and turns its absence into a refusal. */
export async function online<Extra>(run: (link: Link) => Promise<Answer<Extra>>): Promise<Answer<Extra>> {
  const linked = await link().catch(() => null);
  return linked ? run(linked) : refuse('offline');
}
