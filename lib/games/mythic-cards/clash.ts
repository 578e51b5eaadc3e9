import { creature, type Form } from './cards';
import { pair, type Attack, type Clash, type Fighter, type Pair } from './types';

export const FULL_HEALTH = 100;
export const DAMAGE: Record<Attack, number> = { base: 30, ultra: 70 };

/** The numbers printed in the abilities of Legends. */
export const ABILITY = {
  /** A Phoenix knocked out by an ultra rises with this health, once a round. */
  rebirth: 30,
  /** What a Leviathan's base attack deals to an Origin Form. */
  undertow: 70,
  /** What a Behemoth takes from an ultra. */
  stoneHide: 50,
};

/** A card as it enters a clash. */
export interface Striker extends Fighter {
  attack: Attack;
  /** The form whose ability it may use. */
  ability: Form | null;
}

/** A Djinn's ability is that the card it meets has none. */
export function abilityOf(fighter: Fighter, foe: Fighter, legends: boolean): Form | null {
  return legends && creature(foe.card).form !== 'djinn' ? creature(fighter.card).form : null;
}

/** What an attack deals if it lands. */
export function force(from: Striker, to: Striker): number {
  if (from.attack === 'ultra') return to.ability === 'behemoth' ? ABILITY.stoneHide : DAMAGE.ultra;
  return from.ability === 'leviathan' && creature(to.card).origin ? ABILITY.undertow : DAMAGE.base;
}

/** A Griffin strikes first, so a card that it knocks out deals nothing, unless that is a Griffin too. */
function damage(from: Striker, to: Striker): number {
  const forestalled = to.ability === 'griffin' && from.ability !== 'griffin' && force(to, from) >= from.health;
  return forestalled ? 0 : force(from, to);
}

/** A card once its foe's attack has landed. */
export function wounded(striker: Striker, foe: Striker): Fighter {
  const { card, risen = false } = striker;
  const health = Math.max(0, striker.health - damage(foe, striker));
  const rises = !health && !risen && striker.ability === 'phoenix' && foe.attack === 'ultra';
  return { card, health: rises ? ABILITY.rebirth : health, risen: risen || rises };
}

function outcome([a, b]: Pair<Striker>): Pick<Clash, 'damage' | 'to'> {
  return { damage: [damage(a, b), damage(b, a)], to: [wounded(a, b).health, wounded(b, a).health] };
}

/** The attacks of two cards of different priority, where `lead` is the first's less the second's. */
export const attacksByPriority = (lead: number): Pair<Attack> => (lead > 0 ? ['ultra', 'base'] : ['base', 'ultra']);

export function strikersOf(fighters: Pair<Fighter>, attacks: Pair<Attack>, legends: boolean): Pair<Striker> {
  return pair((seat) => {
    const ability = abilityOf(fighters[seat], fighters[seat ? 0 : 1], legends);
    return { ...fighters[seat], attack: attacks[seat], ability };
  });
}

export function clash(fighters: Pair<Fighter>, attacks: Pair<Attack>, legends: boolean): Clash {
  const strikers = strikersOf(fighters, attacks, legends);
  const result = outcome(strikers);
  // An ability is announced only if the clash would have gone otherwise without it.
  const powers = ([0, 1] as const).filter((seat) => {
    if (!strikers[seat].ability) return false;
    const without = pair((other) => ({
      ...strikers[other],
      ability: other === seat ? null : creature(strikers[other].card).form,
    }));
    return JSON.stringify(outcome(without)) !== JSON.stringify(result);
  });
  return {
    type: 'clash',
    cards: pair((seat) => fighters[seat].card),
    attacks,
    from: pair((seat) => fighters[seat].health),
    ...result,
    ...(powers.length > 0 && { powers }),
  };
}
