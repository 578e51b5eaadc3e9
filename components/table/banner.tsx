import type { ReactNode } from 'react';

/** A line that asks or tells something at the top of the table, with its buttons. */
export function Banner({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div
      role="alert"
      className="pointer-events-auto flex min-h-11 max-w-xl animate-rise flex-wrap items-center justify-center gap-x-3 gap-y-1 rounded-2xl bg-surface px-3 py-1.5 text-center text-sm font-semibold text-text shadow-card [--focus:var(--color-link)]"
    >
      <p className="wrap-anywhere">{text}</p>
      {children && <div className="flex gap-1.5">{children}</div>}
    </div>
  );
}

export function Banners({ children }: { children: ReactNode }) {
  return (
    <div className="pointer-events-none absolute inset-x-2 top-8 short:top-6 z-20 flex flex-col items-center gap-1">
      {children}
    </div>
  );
}
