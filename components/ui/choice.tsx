import clsx from 'clsx';
import { useId } from 'react';

interface Props<Value> {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  value: Value;
  choices: readonly { value: Value; label: string; note?: string }[];
  onChange(value: Value): void;
}

/** A few choices side by side, as radio buttons. */
export function Choice<Value>({ label, hideLabel, value, choices, onChange }: Props<Value>) {
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 text-sm font-bold'}>{label}</legend>
      <div className="flex flex-wrap gap-0.5 rounded-xl bg-sunken p-0.5 text-text">
        {choices.map((choice) => (
          <label
            key={String(choice.value)}
            className={clsx(
              'relative flex min-h-11 min-w-11 flex-auto flex-col items-center justify-center rounded-[10px] px-2.5 py-1 text-center text-sm leading-tight font-semibold',
              'outline-(--focus) has-focus-visible:outline-3',
              choice.value === value
                ? 'bg-surface shadow-sm ring-2 ring-link ring-inset'
                : 'text-muted hover:text-text',
            )}
          >
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {choice.label}
            {choice.note && <span className="text-xs font-normal text-muted">{choice.note}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
