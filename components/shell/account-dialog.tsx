import { Dialog } from '@/components/ui/dialog';
import { useWords } from '@/lib/client/messages';
import words from '@/messages/shell';
import { NameForm } from './name-form';

export default function AccountDialog({ onClose }: { onClose(): void }) {
  const t = useWords(words);
  return (
    <Dialog title={t('yourName')} onClose={onClose}>
      <NameForm action={t('save')} onDone={onClose} />
    </Dialog>
  );
}
