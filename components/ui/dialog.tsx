import { lazy, Suspense, useState } from 'react';
import type { DialogProps } from './dialog-sheet';

/** A table calls this once it is in use, so that a dialog opens at once, and with the connection down. */
export const loadDialog = () => import('./dialog-sheet');

const DialogSheet = lazy(loadDialog);

/** Open for as long as it is rendered. Its code is no part of what a page needs in order to start. */
export function Dialog(props: DialogProps) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Suspense>
      <DialogSheet {...props} opener={opener} />
    </Suspense>
  );
}
