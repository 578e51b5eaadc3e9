import { LIMITS } from '@/lib/protocol/limits';
import type { Fault } from '@/lib/protocol/replay-file';
import type { ReadFault } from '@/lib/protocol/replay-reader';
import { MOST_NAMES } from '@/lib/protocol/scoreboard';
import type { ScoreboardFault } from '@/lib/protocol/scoreboard-file';
import words from '@/messages/files';
import type { Locale } from './locale';
import { translator } from './messages';

export interface Unreadable {
  fault: 'unreadable';
}

const SHAPE = '{"accounts": [{"username": …, "wins": …, "gamesPlayed": …}]}';

export function wordScoreboardFault(found: ScoreboardFault | Unreadable, locale: Locale): string {
  const t = translator(words, locale);
  const reason = t(found.fault, { ...found, shape: SHAPE, names: MOST_NAMES, length: LIMITS.nameLength });
  return 'entry' in found ? t(found.name ? 'namedEntry' : 'entry', { ...found, reason }) : reason;
}

export const wordMerged = (spellings: string[], locale: Locale): string =>
  translator(words, locale)('merged', {
    count: spellings.length,
    name: spellings[0] ?? '',
    spellings: new Intl.ListFormat(locale).format(spellings),
  });

export function wordReplayFault(found: Fault | ReadFault | Unreadable, locale: Locale): string {
  const malformed = 'reason' in found && found.reason === 'malformed';
  return translator(words, locale)(malformed ? 'malformed' : found.fault, { ...found });
}
