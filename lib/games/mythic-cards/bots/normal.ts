import { at } from '@/lib/engine/list';
import { priority } from '../cards';
import { attacksByPriority, strikersOf, wounded } from '../clash';
import { possibleFoes, tiedFighters, type Position } from '../position';
import type { Attack, Fighter, Pair } from '../types';
import { fieldOf, GIFT_SIZE } from '../view';
import type { Policy } from './turn';

/** The health that the second card loses in one clash, less the health that the first loses. */
function gain(fighters: Pair<Fighter>, attacks: Pair<Attack>, { shared }: Position): number {
  const [mine, foe] = strikersOf(fighters, attacks, fieldOf(shared));
  return foe.health - wounded(foe, mine).health - (mine.health - wounded(mine, foe).health);
}

function prospects(fighter: Fighter, position: Position): number {
  return possibleFoes(position).reduce((sum, foe) => {
    const lead = priority(fighter.card, position.aura) - priority(foe.card, position.aura);
    return sum + gain([fighter, foe], lead ? attacksByPriority(lead) : ['ultra', 'ultra'], position);
  }, 0);
}

/** Leads with its highest priority, looks one clash ahead, and spends an ultra only where it does more. */
export const normal: Policy = {
  card(position, random) {
    const rated = random.shuffle(position.mine).map((fighter) => ({
      card: fighter.card,
      rank: priority(fighter.card, position.aura),
      worth: prospects(fighter, position),
    }));
    return at(
      rated.sort((a, b) => b.rank - a.rank || b.worth - a.worth),
      0,
    ).card;
  },

  attack(position) {
    const worth = (attack: Attack) => gain(tiedFighters(position), [attack, 'ultra'], position);
    const extra = worth('ultra') - worth('base');
    return extra > 0 || (extra === 0 && position.side.ultras === null) ? 'ultra' : 'base';
  },

  gift: ({ own }) => own.spares.toSorted((a, b) => priority(a, null) - priority(b, null)).slice(0, GIFT_SIZE),
};
