'use client';

import { Failed } from './states';

export function Crashed() {
  return (
    <main className="flex min-h-dvh">
      <Failed />
    </main>
  );
}
