import { useEffect, useEffectEvent, useState } from 'react';
import { Signal, useSignal } from '@/lib/client/signal';
import type { DialogProps } from './dialog-sheet';

// Not `lazy`, which would hold back even a dialog whose code has arrived.
const code = new Signal<typeof import('./dialog-sheet') | null>(null);

/** Fetches the dialogs' code, and says whether it came. A page in use calls it ahead of need. */
export async function loadDialog(): Promise<boolean> {
  code.set(code.get() ?? (await import('./dialog-sheet').catch(() => null)));
  return code.get() !== null;
}

/** Open for as long as it is rendered. Its code is no part of what a page needs in order to start. */
export function Dialog(props: DialogProps) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const loaded = useSignal(code);
  const giveUp = useEffectEvent(() => props.onClose?.());
  useEffect(() => void loadDialog().then((came) => came || giveUp()), []);
  return loaded && <loaded.DialogSheet {...props} opener={opener} />;
}
