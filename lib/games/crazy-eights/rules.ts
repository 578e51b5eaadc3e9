import type { Context, Illegal, Seat } from '@/lib/engine/game';
import { at, range } from '@/lib/engine/list';
import type { Random } from '@/lib/engine/random';
import { DECK, rankOf, type Card, type Suit } from '@/lib/games/cards';
import {
  endTurn,
  follows,
  forcedDraw,
  isFinal,
  lay,
  needsSuit,
  objection,
  opening,
  reachesLimit,
  seatAfter,
} from './moves';
import { DEALT, MAX_HAND, SEATS, type Event, type Move, type Options, type Refusal, type State } from './types';

/** A step being built. Its state and list of hands are its own; every other list is replaced, never changed. */
interface Draft {
  state: State;
  events: Event[];
}

export function setup({ limit }: Options, _seats: number, { random }: Context): Draft {
  const events: Event[] = [];
  const scores = range(SEATS).map(() => 0);
  return { state: { limit, scores, moves: 0, over: false, ...deal(1, events, random) }, events };
}

export function apply(before: State, seat: Seat, move: Move, { random }: Context): Draft | Illegal<Refusal> {
  if (before.over || seat !== before.turn) return { illegal: 'not-your-turn' };
  const illegal = objection(before, at(before.hands, seat), move);
  if (illegal) return { illegal };

  const draft: Draft = { state: { ...before, hands: before.hands.slice(), moves: before.moves + 1 }, events: [] };
  if (move.type === 'play') play(draft, move.card, move.suit, random);
  else if (move.type === 'draw') drawToPlay(draft, random);
  else pass(draft);
  return draft;
}

function deal(round: number, events: Event[], random: Random) {
  const pile = random.shuffle(DECK);
  const hands = range(SEATS).map(() => pile.splice(-DEALT));
  const top = at(pile.splice(-1), 0);
  events.push({ type: 'deal', round, top });
  return { ...opening(round, top), hands, pile, discards: [] };
}

function play(draft: Draft, card: Card, suit: Suit | undefined, random: Random): void {
  const { state, events } = draft;
  const seat = state.turn;
  const hand = at(state.hands, seat);
  const owed = forcedDraw(card, state.chain);
  const event: Event = { type: 'play', seat, card };
  if (needsSuit(card, hand)) event.suit = suit;
  if (rankOf(card) === 'Q') event.skipped = seatAfter(seat, state.direction);
  events.push(event);

  state.hands[seat] = hand.toSpliced(hand.indexOf(card), 1);
  state.discards = [...state.discards, state.top];
  lay(state, card, event.suit);
  if (owed) force(draft, seat, owed, random);

  if (reachesLimit(state)) state.over = true;
  else if (at(state.hands, seat).length === 0) endRound(draft, seat, random);
}

function force(draft: Draft, attacker: Seat, owed: number, random: Random): void {
  const { state, events } = draft;
  const victim = state.turn;
  const taken = take(draft, victim, owed, random);
  if (taken) events.push({ type: 'draw', seat: victim, count: taken, by: attacker });
  if (taken === owed) return;

  const count = take(draft, attacker, owed - taken, random);
  const points = owed - taken - count;
  state.scores = state.scores.with(attacker, at(state.scores, attacker) + points);
  events.push({ type: 'overflow', seat: attacker, victim, count, points });
}

function drawToPlay(draft: Draft, random: Random): void {
  const { state, events } = draft;
  const seat = state.turn;
  const found = (card: Card) => follows(card, state);
  const count = take(draft, seat, MAX_HAND, random, found);
  events.push({ type: 'draw', seat, count });
  if (at(state.hands, seat).some(found)) state.drawn = true;
  else pass(draft);
}

function pass({ state, events }: Draft): void {
  events.push({ type: 'pass', seat: state.turn });
  endTurn(state);
}

/** Draws up to `most` cards, stopping at a full hand or at a card that is `enough`. Returns how many. */
function take(draft: Draft, seat: Seat, most: number, random: Random, enough?: (card: Card) => boolean): number {
  const { state, events } = draft;
  const hand = at(state.hands, seat).slice();
  let left = state.pile.length;
  let count = 0;
  while (count < most && hand.length < MAX_HAND) {
    const card = at(state.pile, --left);
    hand.push(card);
    count++;
    if (left === 0) {
      // Four full hands hold 48 cards, so there are always discards to shuffle.
      state.pile = random.shuffle(state.discards);
      state.discards = [];
      left = state.pile.length;
      events.push({ type: 'shuffle' });
    }
    if (enough?.(card)) break;
  }
  state.pile = state.pile.slice(0, left);
  state.hands[seat] = hand;
  return count;
}

function endRound({ state, events }: Draft, seat: Seat, random: Random): void {
  const points = state.hands.map((hand) => hand.length);
  state.scores = state.scores.map((score, other) => score + at(points, other));
  events.push({ type: 'out', seat, points });
  if (isFinal(state)) state.over = true;
  else Object.assign(state, deal(state.round + 1, events, random));
}
