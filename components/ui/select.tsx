import clsx from 'clsx';
import { INPUT } from './field';

interface Props<Value extends string> {
  label: string;
  value: Value;
  choices: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
  className?: string;
}

export function Select<Value extends string>({ label, value, choices, onChange, className }: Props<Value>) {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
        className={clsx(INPUT, 'appearance-none pr-7! font-semibold text-ellipsis')}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      <span className="pointer-events-none absolute top-1/2 right-3 size-2 -translate-y-3/4 rotate-45 border-r-2 border-b-2 text-muted" />
    </div>
  );
}
