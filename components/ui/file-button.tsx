import { buttonClass, type Look } from './button';
import { Icon } from './icon';

interface Props {
  label: string;
  look?: Look;
  onFile(file: File): unknown;
}

/** A file input that looks like a button. A file can be dropped on it, too. */
export function FileButton({ label, look = 'outline', onFile }: Props) {
  return (
    <label
      className={buttonClass(look, 'relative px-4 py-1 outline-offset-2 outline-(--focus) has-focus-visible:outline-3')}
    >
      <Icon name="upload" />
      {label}
      <input
        type="file"
        accept=".json,.txt,application/json,text/plain"
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        // Or the same file, corrected and chosen again, would go unnoticed.
        onClick={({ currentTarget }) => (currentTarget.value = '')}
        onChange={({ currentTarget }) => currentTarget.files?.[0] && onFile(currentTarget.files[0])}
      />
    </label>
  );
}
