import type { Game, GameTypes } from './game';
import { canonical, hash } from './hash';
import { applyInput, startMatch, type Advance, type Input, type Setup } from './match';

export const EMPTY_DIGEST = hash('');

/** A hash chain, so that the digest of a long match never needs its earlier inputs read again. */
export const extendDigest = (digest: string, inputs: readonly Input[]): string =>
  inputs.reduce((chain, input) => hash(chain + canonical(input)), digest);

export class IllegalInput extends Error {
  constructor(
    readonly index: number,
    readonly reason: string,
  ) {
    super(`Input ${index} is illegal: ${reason}`);
  }
}

/** Yields the deal, then the match after each input. Throws at the first input that the rules refuse. */
export function* rerun<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  inputs: readonly Input<T['move']>[],
): Generator<Advance<T>> {
  let advance = startMatch(game, setup);
  yield advance;
  for (const [index, input] of inputs.entries()) {
    const next = applyInput(game, advance.match, input);
    if ('illegal' in next) throw new IllegalInput(index, next.illegal);
    yield (advance = next);
  }
}
