import { Banner } from '@/components/table/banner';
import { Button } from '@/components/ui/button';
import { useWords } from '@/lib/client/messages';
import type { Room } from '@/lib/client/room';
import { reconnect } from '@/lib/client/use-room';
import words from '@/messages/online';

/** The waits between tries grow to a minute, so someone who knows that the network is back need not sit one out. */
export function Reconnecting({ room }: { room: Room }) {
  const t = useWords(words);
  return (
    <Banner text={t('reconnecting')}>
      <Button onClick={() => reconnect(room)}>{t('retry')}</Button>
    </Banner>
  );
}
