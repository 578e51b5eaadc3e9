import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useWords } from '@/lib/client/messages';
import words from '@/messages/table';

export type PanelTab = 'log' | 'chat';

export function UnreadMark({ count }: { count: number }) {
  const t = useWords(words);
  if (!count) return null;
  return (
    <span
      role="img"
      aria-label={t('panel.unread', { count })}
      className="grid h-5 min-w-5 place-items-center rounded-full bg-brass px-1 text-xs font-extrabold text-ink"
    >
      {count}
    </span>
  );
}

interface Props {
  tabs: Partial<Record<PanelTab, ReactNode>>;
  tab: PanelTab;
  unread: number;
  onTab(tab: PanelTab): void;
}

/** The event log and the chat. */
export function Panel({ tabs, tab, unread, onTab }: Props) {
  const t = useWords(words);
  const names = (['log', 'chat'] as const).filter((name) => tabs[name]);
  return (
    <Tabs.Root value={tab} onValueChange={(name) => onTab(name as PanelTab)} className="flex h-full min-h-0 flex-col">
      <Tabs.List className="flex border-b border-line">
        {names.map((name) => (
          <Tabs.Trigger
            key={name}
            value={name}
            className="-mb-px flex min-h-11 flex-1 items-center justify-center gap-2 border-b-3 border-transparent font-bold text-muted -outline-offset-3 aria-selected:border-link aria-selected:text-text"
          >
            {t(`panel.${name}`)}
            {name === 'chat' && <UnreadMark count={unread} />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {names.map((name) => (
        <Tabs.Content
          key={name}
          value={name}
          tabIndex={-1}
          className="min-h-0 flex-1 flex-col outline-none data-[state=active]:flex"
        >
          {tabs[name]}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
