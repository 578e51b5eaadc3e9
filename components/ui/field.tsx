import clsx from 'clsx';
import { useId, type ComponentProps } from 'react';

export const INPUT =
  'min-h-11 w-full min-w-0 rounded-xl border border-muted/70 bg-surface px-3 text-base text-text placeholder:text-muted';

interface Props extends ComponentProps<'input'> {
  label: string;
  hideLabel?: boolean;
  error?: string | null;
}

export function Field({ label, hideLabel, error, className, ...rest }: Props) {
  const id = useId();
  return (
    <div className={clsx('min-w-0', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1.5 block text-sm font-bold'}>
        {label}
      </label>
      <input
        id={id}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        className={INPUT}
        {...rest}
      />
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm font-semibold text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
