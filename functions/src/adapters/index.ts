import type { GameId } from '@/lib/games/catalog';
import type { Adapter } from './adapter';
import { divideAndConquer } from './divide-and-conquer';

export const ADAPTERS: Partial<Record<GameId, Adapter>> = { 'divide-and-conquer': divideAndConquer };
