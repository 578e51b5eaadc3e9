import type { Context, Illegal, Seat, Step } from '@/lib/engine/game';
import { at, range } from '@/lib/engine/list';
import { DECK } from '@/lib/games/cards';
import { countAt } from './patterns';
import { nextLook, rule } from './race';
import { allowance, DEAL_MS, LAG_ALLOWANCE_MS, PACE_MS, slapTime } from './timing';
import type { Event, IllegalCode, Move, Options, SlapJack, SlapMove, State } from './types';

type Outcome = Step<SlapJack> | Illegal<IllegalCode>;

const step = (state: State, ctx: Context, ...events: Event[]): Step<SlapJack> => ({
  state,
  events,
  wakeAt: nextLook(state, ctx.now),
});

export function setup(options: Options, seats: number, ctx: Context): Step<SlapJack> {
  const deck = ctx.random.shuffle(DECK);
  const share = Math.floor(deck.length / seats);
  const state: State = {
    options,
    hands: range(seats).map((seat) => deck.slice(seat * share, (seat + 1) * share)),
    aside: deck.slice(seats * share),
    pile: [],
    flips: 0,
    turn: ctx.random.int(seats),
    gate: ctx.now + DEAL_MS,
    since: ctx.now,
    slaps: [],
    ruling: null,
    overtaken: null,
    gaveWay: false,
  };
  return step(state, ctx, { type: 'deal', first: state.turn });
}

export const apply = (state: State, seat: Seat, move: Move, ctx: Context): Outcome =>
  move.type === 'flip' ? flip(state, seat, ctx) : slap(state, seat, move, ctx);

/** Accepted rather than refused, since a refusal would discard the slaps and the ruling that came with the flip. */
const giveWay = (state: State, seat: Seat, ctx: Context) =>
  step({ ...state, gaveWay: true }, ctx, { type: 'gave-way', seat });

function flip(state: State, seat: Seat, ctx: Context): Outcome {
  // Any later, and it is a new flip made just ahead of the gate, whose player must hear that it was not taken.
  const inFlight = seat === state.overtaken && ctx.now <= state.since + LAG_ALLOWANCE_MS;
  if (inFlight && !state.gaveWay) return giveWay(state, seat, ctx);
  if (seat !== state.turn) return { illegal: 'not-your-flip' };
  if (ctx.now < state.gate) return { illegal: 'too-early' };
  if (state.slaps.length) return state.gaveWay ? { illegal: 'race-open' } : giveWay(state, seat, ctx);

  const hand = at(state.hands, seat);
  const card = at(hand, 0);
  const flipped: State = {
    ...state,
    hands: state.hands.with(seat, hand.slice(1)),
    pile: [...state.pile, card],
    flips: state.flips + 1,
    turn: (seat + 1) % state.hands.length,
    gate: ctx.now + PACE_MS[state.options.pace] + allowance(ctx.online),
    since: ctx.now,
    overtaken: null,
    gaveWay: false,
  };
  return step(flipped, ctx, { type: 'flip', seat, card, count: countAt(flipped.pile.length) });
}

function slap(state: State, seat: Seat, move: SlapMove, ctx: Context): Outcome {
  if (move.flip !== state.flips || move.flip === state.ruling?.flip) return { illegal: 'too-late' };
  if (!state.pile.length) return { illegal: 'empty-pile' };
  const byPerson = ctx.people.includes(seat);
  // A bot that takes over a seat cannot know whether its player had slapped.
  if (hasSlapped(state, seat)) return byPerson ? { illegal: 'slapped-twice' } : step(state, ctx);

  // `elapsed` runs on through a pause, so it alone could put the landing far in the future.
  const landedAt = Math.min(state.since + move.elapsed, Math.max(ctx.now, state.since + PACE_MS[state.options.pace]));
  const slapped = { ...state, slaps: [...state.slaps, { seat, time: slapTime(move, ctx.online), landedAt }] };
  const complete = byPerson && ctx.people.every((person) => hasSlapped(slapped, person));
  // Even a race that is overdue waits for its wake, so that every slap read along with this one is counted.
  return complete ? rule(slapped, ctx) : step(slapped, ctx);
}

const hasSlapped = ({ slaps }: State, seat: Seat) => slaps.some((slap) => slap.seat === seat);

export function wake(state: State, ctx: Context): Step<SlapJack> {
  return (nextLook(state, ctx.now) ?? Infinity) <= ctx.now ? rule(state, ctx) : step(state, ctx);
}

/** A ruling opens a new decision, except for the person whose flip it overtook: that flip must not be refused as stale. */
export function decision({ flips, pile, overtaken }: State, seat: Seat): number {
  return 2 * flips + (pile.length || seat === overtaken ? 0 : 1);
}

export const waitingOn = ({ gaveWay, pile, turn }: State): Seat[] => (gaveWay && pile.length ? [] : [turn]);

export const over = ({ flips, hands, options }: State): boolean =>
  flips >= options.flipLimit || hands.some((hand) => !hand.length);
