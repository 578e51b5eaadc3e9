import { isRefusal, refuse, type Answer, type Refusal } from '@/lib/protocol/answers';
import type { CommandOf } from '@/lib/protocol/commands';
import type { Person } from '@/lib/protocol/documents';
import { FORMAT } from '@/lib/protocol/limits';
import { cleanName } from '@/lib/protocol/text';
import { atomically, type Work } from './batch';
import type { Server } from './server';

export const playerRef = ({ db }: Server, uid: string) => db.collection('players').doc(uid);

function checkName({ settings }: Server, text: string): string | Refusal {
  return cleanName(text, settings.nameLength) ?? refuse('bad-name', { limit: settings.nameLength });
}

/** The player behind a uid. One who is new gets a profile, under the name that their browser offers. */
export async function enrol(work: Work, uid: string, offered: string): Promise<Person | Refusal> {
  const name = checkName(work.server, offered);
  if (isRefusal(name)) return name;
  const profile = await playerRef(work.server, uid).get();
  if (profile.exists) return { uid, name: profile.get('name') as string };
  work.putIfUnchanged(profile, { format: FORMAT, name, createdAt: work.now });
  return { uid, name };
}

export async function rename(
  server: Server,
  uid: string,
  command: CommandOf<'rename'>,
): Promise<Answer<{ name: string }>> {
  const name = checkName(server, command.name);
  if (isRefusal(name)) return name;
  return atomically(server, async (work) => {
    const profile = await playerRef(server, uid).get();
    work.putIfUnchanged(profile, profile.exists ? { name } : { format: FORMAT, name, createdAt: work.now });
    return { ok: true, name };
  });
}
