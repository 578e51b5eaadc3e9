import { at } from '@/lib/engine/list';
import { priority } from '../cards';
import { DAMAGE } from '../clash';
import { rivalOf } from '../types';
import { fighterOf, GIFT_SIZE } from '../view';
import type { Policy } from './turn';

export const normal: Policy = {
  card({ mine, aura }, random) {
    const ranked = random.shuffle(mine).sort((a, b) => priority(b.card, aura) - priority(a.card, aura));
    return at(ranked, 0).card;
  },
  attack({ shared, seat, side, rival }) {
    if (side.ultras === null || !shared.tied) return 'ultra';
    return fighterOf(rival, at(shared.tied, rivalOf(seat))).health > DAMAGE.base ? 'ultra' : 'base';
  },
  gift: ({ own }) => own.spares.toSorted((a, b) => priority(a, null) - priority(b, null)).slice(0, GIFT_SIZE),
};
