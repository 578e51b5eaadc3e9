import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import { inRoot } from '@/cli/root';
import { at, range } from '@/lib/engine/list';
import { applyInput, startMatch } from '@/lib/engine/match';
import { Random } from '@/lib/engine/random';
import { playMatch, type Played } from '@/lib/engine/simulate';
import game from '@/lib/games/crazy-eights';
import type { Eights, Move, State } from '@/lib/games/crazy-eights/types';
import { median, rounded, sum } from './kit/statistics';

const MATCHES = 10;
const ROUNDS = 7;

interface PeerState {
  G: { state: State; key: string; streams: number };
}

interface Peer {
  InitializeGame(setup: object): PeerState;
  CreateGameReducer(setup: object): (state: PeerState, action: object) => PeerState;
}

function loadPeer(): Peer {
  const folder = inRoot('bench', 'peer');
  if (!existsSync(inRoot('bench', 'peer', 'node_modules')))
    execSync('npm ci --ignore-scripts', { cwd: folder, stdio: ['ignore', 2, 2] });
  // Outside production the peer checks every state for JSON, which would be unfair to it.
  Object.assign(process.env, { NODE_ENV: 'production' });
  return createRequire(inRoot('bench', 'peer', 'package.json'))('boardgame.io/internal') as Peer;
}

function ours({ setup, inputs }: Played<Eights>): State {
  let { match } = startMatch(game, setup);
  for (const input of inputs) {
    const next = applyInput(game, match, input);
    if ('illegal' in next) throw new Error(next.illegal);
    ({ match } = next);
  }
  return match.state;
}

/** The same `apply` as the peer's one move, with the same shuffles. Its undo history is off, and it runs no turns. */
function theirs(peer: Peer, { setup, inputs }: Played<Eights>): State {
  const { state, key, streams } = startMatch(game, setup).match;
  const rules = {
    disableUndo: true,
    setup: () => ({ state, key, streams }),
    moves: {
      play({ G }: PeerState, seat: number, move: Move) {
        const random = new Random(G.key, G.streams);
        const step = game.apply(G.state, seat, move, { now: 0, random, people: [], online: false });
        if ('illegal' in step) throw new Error(step.illegal);
        G.state = step.state;
        if (random.used) G.streams++;
      },
    },
  };
  const reduce = peer.CreateGameReducer({ game: rules });
  let current = peer.InitializeGame({ game: rules, numPlayers: setup.bots.length });
  for (const input of inputs) {
    if (input.type !== 'move') continue;
    current = reduce(current, {
      type: 'MAKE_MOVE',
      payload: { type: 'play', args: [input.seat, input.move], playerID: '0' },
    });
  }
  return current.G.state;
}

/** Plays the same recorded matches through both engines, in turns, and checks that they end alike. */
export default async function engine() {
  const peer = loadPeer();
  const matches = range(MATCHES).map((n) =>
    playMatch(game, { options: game.presets.classic, bots: range(4).map(() => 'normal'), seed: `engine:${n}` }),
  );
  const moves = sum(matches.map(({ inputs }) => inputs.length));
  const rate = (run: (played: Played<Eights>) => State) => {
    const began = performance.now();
    const states = matches.map(run);
    const seconds = (performance.now() - began) / 1000;
    if (states.some((state, n) => !isDeepStrictEqual(state, at(matches, n).match.state)))
      throw new Error('The engines disagree');
    return moves / seconds;
  };
  const rounds = range(ROUNDS).map(() => ({ own: rate(ours), peer: rate((played) => theirs(peer, played)) }));
  const [own, other] = [median(rounds.map((round) => round.own)), median(rounds.map((round) => round.peer))];
  return {
    moves,
    movesPerSecond: Math.round(own),
    peerMovesPerSecond: Math.round(other),
    ratioToPeer: rounded(own / other, 1),
  };
}
