import type { GameUi } from '@/components/games/contract';
import type { ChatSlot } from '@/components/table/frame';
import type { Room, Sitting } from '@/lib/client/room';

export interface RoomProps {
  room: Room;
  sitting: Sitting;
  ui: GameUi;
  live: boolean;
  chat: ChatSlot;
}
