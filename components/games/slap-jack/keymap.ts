/** In the order of the pads on the board. */
export const ACTIONS = ['flip', 'slap'] as const;
export type Action = (typeof ACTIONS)[number];

/** Keys are named by position, as `KeyboardEvent.code` names them. */
export type Keys = Record<Action, string>;

/** One player's key for one action. Players are numbered among the people at the keyboard, from 0. */
export interface Slot {
  player: number;
  action: Action;
}

export const SOLO_KEYS: Keys = { slap: 'Space', flip: 'Enter' };

export const USUAL_KEYS: readonly Keys[] = [
  { slap: 'KeyB', flip: 'KeyM' },
  { slap: 'KeyZ', flip: 'KeyC' },
  { slap: 'Digit2', flip: 'KeyA' },
  { slap: 'KeyL', flip: 'Digit0' },
];

/** What a US keyboard shows on the keys whose code does not say it. */
const SIGNS: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
};

/** The other keys move the focus, press buttons or belong to the browser. */
export const isBindable = (code: string): boolean =>
  /^(Key[A-Z]|Digit\d|Numpad\d)$/.test(code) || Object.hasOwn(SIGNS, code);

export function slotOf(keymap: readonly Keys[], code: string): Slot | null {
  for (const [player, keys] of keymap.entries()) {
    const action = ACTIONS.find((action) => keys[action] === code);
    if (action) return { player, action };
  }
  return null;
}

export type Rebinding = { keymap: Keys[] } | { refused: 'reserved' } | { refused: 'taken'; by: Slot };

/** Gives a key to a slot. If a player beyond the first `playing` had it, they get the old key in exchange. */
export function rebind(keymap: readonly Keys[], slot: Slot, code: string, playing: number): Rebinding {
  if (!isBindable(code)) return { refused: 'reserved' };
  const old = keymap[slot.player]?.[slot.action] ?? code;
  const holder = slotOf(keymap, code);
  if (holder && holder.player < playing && code !== old) return { refused: 'taken', by: holder };
  const swap = (key: string) => (key === old ? code : key === code ? old : key);
  return { keymap: keymap.map(({ slap, flip }) => ({ slap: swap(slap), flip: swap(flip) })) };
}

/** A stored keymap if it is whole and shares no key, or else the usual one. */
export function reviveKeymap(found: unknown): readonly Keys[] {
  if (!Array.isArray(found) || found.length !== USUAL_KEYS.length) return USUAL_KEYS;
  const codes = found.flatMap((keys: Partial<Keys> | null) => ACTIONS.map((action) => keys?.[action]));
  const sound = codes.every((code) => typeof code === 'string' && isBindable(code));
  return sound && new Set(codes).size === codes.length ? (found as Keys[]) : USUAL_KEYS;
}

/** For each position, the character that it types. */
export type Layout = Record<string, string>;

const AZERTY: Layout = {
  ...Object.fromEntries([...'à&é"\'(-è_ç'].map((letter, digit) => [`Digit${digit}`, letter])),
  ...{ KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w', Semicolon: 'm', KeyM: ',', Comma: ';', Period: ':', Slash: '!' },
};
const QWERTZ: Layout = { KeyY: 'z', KeyZ: 'y' };

/** Where each layout is the usual one. */
const HOMES: [Layout, RegExp][] = [
  [AZERTY, /^(fr(-(FR|BE|MC))?|nl-BE)$/i],
  [QWERTZ, /^(de|cs|sk|hu|fr-CH|fr-LU)\b/i],
];

/**
 * What is printed on a key. For a key that has not been seen to type anything, this is a guess: from the keys that
 * have, or failing that from the browser's language.
 */
export function keyLabel(code: string, seen: Layout, language: string): string {
  const likely = HOMES.filter(([layout, home]) => {
    const telling = Object.keys(layout).filter((key) => key.startsWith('Key') && seen[key]);
    return telling.length ? telling.every((key) => seen[key] === layout[key]) : home.test(language);
  });
  const letter = seen[code] ?? likely[0]?.[0][code] ?? SIGNS[code] ?? code.slice(-1);
  // The accented letters of a number row are printed small.
  return code.startsWith('Digit') ? letter : letter.toUpperCase();
}
