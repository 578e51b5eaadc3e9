'use client';

import { Alone, Failed } from './states';

export function Crashed() {
  return (
    <div className="flex min-h-dvh">
      <Alone>
        <Failed />
      </Alone>
    </div>
  );
}
