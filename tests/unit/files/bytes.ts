import fc from 'fast-check';

export const utf8 = (text: string) => new TextEncoder().encode(text);
export const json = (value: unknown) => utf8(JSON.stringify(value, null, 2));

/** A good file with a few runs of its bytes dropped, added or overwritten. */
export function spliced(good: Uint8Array): fc.Arbitrary<Uint8Array> {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom('', '"', ',', '-', '.5', '9', 'e999', '[', ']', '{', '}', 'null', '/*', '\\ud800').map(utf8),
  );
  const splice = fc.tuple(fc.noBias(fc.nat(good.length)), fc.nat(6), piece);
  return fc
    .array(splice, { minLength: 1, maxLength: 3 })
    .map((splices) =>
      splices.reduce(
        (bytes, [at, drop, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + drop)]),
        good,
      ),
    );
}

type Path = string[];

const pathsIn = (value: unknown, path: Path = []): Path[] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
    : [];

/** A good file that is still JSON, with one of its values replaced by any other, or removed. */
export function mutated(good: object): fc.Arbitrary<Uint8Array> {
  const paths = pathsIn(good);
  const shallow = paths.filter(({ length }) => length < 3).filter((path) => !(Number(path[1]) > 3));
  const path = fc.noBias(fc.oneof(fc.constantFrom(...paths), fc.constantFrom(...shallow)));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 60 }), fc.maxSafeInteger());
  return fc.tuple(path, fc.option(value, { nil: undefined })).map(([keys, replacement]) => {
    const copy = JSON.parse(JSON.stringify(good));
    keys.slice(0, -1).reduce((parent, key) => parent[key], copy)[keys.at(-1)!] = replacement;
    return utf8(JSON.stringify(copy));
  });
}

export const anyBytes = fc.oneof(fc.uint8Array({ maxLength: 200 }), fc.json().map(utf8));
