import { useSyncExternalStore } from 'react';
import { Icon } from './icon';

const SHOWN_MS = 5000;

interface Toast {
  text: string;
  tone: 'warning' | 'check';
}

let current: Toast | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function show(next: Toast | null): void {
  current = next;
  listeners.forEach((listener) => listener());
}

/** Shows one short message over whatever is on screen, in place of the last. */
export function toast(text: string, tone: Toast['tone'] = 'warning'): void {
  clearTimeout(timer);
  timer = setTimeout(() => show(null), SHOWN_MS);
  show({ text, tone });
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function Toasts() {
  const shown = useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
  return (
    <div
      role="status"
      aria-live="assertive"
      className="pointer-events-none fixed inset-x-3 top-14 z-60 flex justify-center"
    >
      {shown && (
        <p className="flex max-w-md animate-rise items-center gap-2.5 rounded-2xl bg-ink px-4 py-3 font-semibold text-paper shadow-card ring-1 ring-paper/25">
          <Icon name={shown.tone} className="size-5 text-brass" />
          {shown.text}
        </p>
      )}
    </div>
  );
}
