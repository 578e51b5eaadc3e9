import { at, range } from '@/lib/engine/list';

export const ELEMENTS = ['pyro', 'aqua', 'aero', 'earth', 'spectral', 'gleam'] as const;
export type Element = (typeof ELEMENTS)[number];

export const FORMS = ['phoenix', 'leviathan', 'griffin', 'behemoth', 'djinn'] as const;
export type Form = (typeof FORMS)[number];

export interface Creature {
  element: Element;
  form: Form;
  origin?: true;
  /** Dealt only with the Legends expansion. */
  legend?: true;
}

/** A card is its place in this list, and replays name it so: a new one goes at the end. */
export const CREATURES: readonly Creature[] = [
  { element: 'pyro', form: 'phoenix', origin: true },
  { element: 'pyro', form: 'leviathan' },
  { element: 'pyro', form: 'griffin' },
  { element: 'pyro', form: 'behemoth' },
  { element: 'aqua', form: 'phoenix' },
  { element: 'aqua', form: 'leviathan', origin: true },
  { element: 'aqua', form: 'griffin' },
  { element: 'aqua', form: 'behemoth' },
  { element: 'aero', form: 'phoenix' },
  { element: 'aero', form: 'leviathan' },
  { element: 'aero', form: 'griffin', origin: true },
  { element: 'aero', form: 'behemoth' },
  { element: 'earth', form: 'phoenix' },
  { element: 'earth', form: 'leviathan' },
  { element: 'earth', form: 'griffin' },
  { element: 'earth', form: 'behemoth', origin: true },
  { element: 'spectral', form: 'djinn', origin: true },
  { element: 'gleam', form: 'djinn', origin: true },
  { element: 'spectral', form: 'phoenix', legend: true },
  { element: 'spectral', form: 'leviathan', legend: true },
  { element: 'spectral', form: 'griffin', legend: true },
  { element: 'spectral', form: 'behemoth', legend: true },
  { element: 'gleam', form: 'phoenix', legend: true },
  { element: 'gleam', form: 'leviathan', legend: true },
  { element: 'gleam', form: 'griffin', legend: true },
  { element: 'gleam', form: 'behemoth', legend: true },
];

export type Card = number;

export const creature = (card: Card): Creature => at(CREATURES, card);

export const deckOf = (legends: boolean): Card[] =>
  range(CREATURES.length).filter((card) => legends || !creature(card).legend);

export function cardOf(element: Element, form: Form): Card {
  const card = CREATURES.findIndex((found) => found.element === element && found.form === form);
  if (card < 0) throw new RangeError(`There is no ${element} ${form}`);
  return card;
}

/** The four priorities, lowest first. */
export const PRIORITIES = ['plain', 'aura', 'origin', 'auraOrigin'] as const;

/** An index into `PRIORITIES`. */
export function priority(card: Card, aura: Element | null): number {
  const { element, origin } = creature(card);
  return (origin ? 2 : 0) + (element === aura ? 1 : 0);
}
