/** No name holds this character, so it can mark the name's place in a sentence. */
const GAP = '\0';

/** A sentence on one line. If it does not fit, it is the name that is cut short. */
export function NameIn({ name, sentence }: { name: string; sentence(name: string): string }) {
  const [before, after] = sentence(GAP).split(GAP);
  return (
    <span className="flex min-w-0 justify-center whitespace-pre">
      {before}
      {after !== undefined && <bdi className="truncate">{name}</bdi>}
      {after}
    </span>
  );
}
