import type { DivideAndConquer } from '@/lib/games/divide-and-conquer/types';
import type { GameUi } from '../contract';
import { Board } from './board';
import { Help } from './help';
import { Options } from './options';
import { coach, describe, refusal, score, summary } from './wording';

const ui: GameUi<DivideAndConquer> = {
  Board,
  Options,
  Help,
  duration: () => 0,
  sound(event, viewer) {
    if (event.type !== 'captured') return null;
    return viewer === null || event.seat === viewer ? 'capture' : 'draw';
  },
  describe,
  summary,
  score,
  refusal,
  coach,
};

export default ui;
