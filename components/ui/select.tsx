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
    <div className={clsx('min-w-0', className)}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
        className={clsx(INPUT, 'font-semibold')}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
