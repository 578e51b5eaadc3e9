import type { Bot, BotTurn } from '@/lib/engine/game';
import type { Random } from '@/lib/engine/random';
import type { Card } from '../cards';
import { positionOf, type Position } from '../position';
import type { Attack, Move, Mythic } from '../types';
import { waitingOn } from '../view';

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
