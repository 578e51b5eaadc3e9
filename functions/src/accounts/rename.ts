import { isRefusal, type Answer } from '@/lib/protocol/answers';
import type { CommandOf } from '@/lib/protocol/commands';
import { atomically } from '../batch';
import { putPlayer, readPlayer } from '../ladder/players';
import { barred, checkName } from '../players';
import type { Server } from '../server';
import { renameAtOpenTables } from './seats';

/** Changes a name on the profile and every board at once, then at each table that has not finished. */
export async function rename(server: Server, uid: string, command: CommandOf<'rename'>) {
  const name = checkName(server, command.name);
  if (isRefusal(name)) return name;
  const answer: Answer<{ name: string }> = await atomically(server, async (work) => {
    const profile = await readPlayer(server, uid);
    const refusal = barred(profile);
    if (refusal) return refusal;
    putPlayer(work, profile, { name });
    return { ok: true, name };
  });
  if (answer.ok) await renameAtOpenTables(server, { uid, name });
  return answer;
}
