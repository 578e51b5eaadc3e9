import type { GameId } from '@/lib/games/catalog';
import type { Adapter } from './adapter';

export const ADAPTERS: Partial<Record<GameId, Adapter>> = {};
