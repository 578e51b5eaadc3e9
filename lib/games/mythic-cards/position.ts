import type { Seat } from '@/lib/engine/game';
import { at } from '@/lib/engine/list';
import { deckOf, type Card, type Element } from './cards';
import { FULL_HEALTH } from './clash';
import { rivalOf, type Fighter, type Own, type Pair, type Shared, type Side } from './types';
import { auraOf, fighterOf, livingOf } from './view';

/** What a seat can work out from its view. */
export interface Position {
  seat: Seat;
  shared: Shared;
  aura: Element | null;
  own: Own;
  side: Side;
  rival: Side;
  mine: Fighter[];
  /** The rival's living cards that this seat knows of. */
  known: Fighter[];
  /** The cards that the rest of the rival's hand is drawn from. */
  unseen: Card[];
}

export function positionOf(seat: Seat, shared: Shared, own: Own): Position {
  const side = at(shared.sides, seat);
  const rival = at(shared.sides, rivalOf(seat));
  // In round two every spare is in a hand: one that this seat has seen and does not hold is the rival's.
  const spares = [shared.auraCard, ...own.spares];
  const given = shared.round === 2 ? spares.filter((card) => !own.hand.includes(card)) : [];
  const theirs = [...new Set([...rival.shown.map(({ card }) => card), ...given])];
  const placed = new Set([...own.hand, ...spares, ...theirs]);
  const unseen = deckOf(shared.options.legends).filter((card) => !placed.has(card));
  const mine = livingOf(side, own.hand);
  return { seat, shared, aura: auraOf(shared), own, side, rival, mine, known: livingOf(rival, theirs), unseen };
}

export const fresh = (card: Card): Fighter => ({ card, health: FULL_HEALTH });

/** Every card that the rival might play next. */
export const possibleFoes = ({ rival, known, unseen }: Position): Fighter[] =>
  rival.living > known.length ? [...known, ...unseen.map(fresh)] : known;

/** This seat's card and the rival's, while attacks are chosen. */
export function tiedFighters({ shared, seat, side, rival }: Position): Pair<Fighter> {
  const cards = shared.tied ?? [];
  return [fighterOf(side, at(cards, seat)), fighterOf(rival, at(cards, rivalOf(seat)))];
}
