import { deleteApp } from 'firebase/app';
import { terminate } from 'firebase/firestore';
import { openBackend } from '@/lib/client/backend';
import { randomHex } from '@/lib/client/entropy';
import { signIn, type Link } from '@/lib/client/link';
import type { TableRequest } from '@/lib/client/openings';
import { Room } from '@/lib/client/room';
import { at } from '@/lib/engine/list';
import type { Answer } from '@/lib/protocol/answers';

export function accepted<Extra>(answer: Answer<Extra>): Extra {
  if (!answer.ok) throw new Error(`Refused: ${JSON.stringify(answer)}`);
  return answer;
}

/** Players as browsers are, with the same code under the same rules, but without the browser. */
export class Clients {
  private readonly links: Link[] = [];
  private readonly rooms: Room[] = [];

  constructor(private readonly url: string) {}

  async guest(): Promise<Link> {
    const link = await signIn(await openBackend(this.url, randomHex(8)));
    this.links.push(link);
    return link;
  }

  /** Opens a room, and waits for its match to show. It sends its own ticks, as in a browser. */
  async enter(link: Link, code: string): Promise<Room> {
    const room = new Room(link, code);
    this.rooms.push(room);
    await room.state.until(({ sitting }) => Boolean(sitting?.table.play));
    return room;
  }

  /** Seats these players in order, starts the match, and gives each their room. */
  async seat(players: Link[], request: TableRequest): Promise<Room[]> {
    const host = at(players, 0);
    const { code } = accepted(await host.send('create', { ...request, name: 'Player 1' }));
    for (const [seat, { send }] of players.entries()) {
      if (seat) accepted(await send('join', { code, name: `Player ${seat + 1}`, nonce: randomHex(16) }));
    }
    accepted(await host.send('start', { code, nonce: randomHex(16) }));
    return Promise.all(players.map((link) => this.enter(link, code)));
  }

  async close(): Promise<void> {
    this.rooms.forEach((room) => room.close());
    await Promise.all(this.links.map(({ app, db }) => terminate(db).then(() => deleteApp(app))));
  }
}
