import type { Bot, BotTurn, Seat } from '@/lib/engine/game';
import { at } from '@/lib/engine/list';
import type { Random } from '@/lib/engine/random';
import { deckOf, type Card, type Element } from '../cards';
import { FULL_HEALTH } from '../clash';
import { rivalOf, type Attack, type Fighter, type Move, type Mythic, type Own, type Shared, type Side } from '../types';
import { auraOf, livingOf, waitingOn } from '../view';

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

/** A way to answer each of the three questions that the game asks. */
export interface Policy {
  card(position: Position, random: Random, memory: Mythic['memory']): Card;
  attack(position: Position, random: Random, memory: Mythic['memory']): Attack;
  gift(position: Position, random: Random): Card[];
}

function answer(policy: Policy, position: Position, { random, memory }: BotTurn<Mythic>): Move {
  const { phase } = position.shared;
  if (phase === 'gift') return { type: 'gift', cards: policy.gift(position, random) };
  if (phase === 'attack') return { type: 'attack', attack: policy.attack(position, random, memory) };
  return { type: 'card', card: policy.card(position, random, memory) };
}

export function botOf(policy: Policy): Bot<Mythic> {
  return (turn) => {
    const { seat, shared, own } = turn.view;
    if (!own || !waitingOn(shared).includes(seat)) return [];
    return [{ move: answer(policy, positionOf(seat, shared, own), turn), delay: 0 }];
  };
}
