import { ATTACKS } from '../types';
import { GIFT_SIZE } from '../view';
import type { Policy } from './turn';

export const easy: Policy = {
  card: ({ mine }, random) => random.pick(mine).card,
  attack: (_, random) => random.pick(ATTACKS),
  gift: ({ own }, random) => random.shuffle(own.spares).slice(0, GIFT_SIZE),
};
