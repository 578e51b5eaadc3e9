interface Props {
  label: string;
  note?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, onChange }: Props) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center justify-between gap-4">
      <span className="text-sm font-bold">
        {label}
        {note && <span className="block font-normal text-muted">{note}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full border-2 border-muted bg-sunken p-0.5 transition before:block before:size-5 before:rounded-full before:bg-muted before:transition checked:border-link checked:bg-link checked:before:translate-x-5 checked:before:bg-surface"
      />
    </label>
  );
}
