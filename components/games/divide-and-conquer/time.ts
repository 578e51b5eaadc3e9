import { startTransition, useEffect, useEffectEvent, useReducer } from 'react';
import { Signal } from '@/lib/client/signal';

const SAMPLE_MS = 100;

/**
 * Set at each move of the viewer's stroke, which then sets the pace of painting. A frame that has been asked for already
 * begins without waiting for the finger, and the ink would be a frame late.
 */
export const strokeMoves = new Signal(null);

/** One timer for all its listeners, so that their changes share a render and a paint. It runs only while it has any. */
function shared(start: (beat: () => void) => () => void): (listener: () => void) => () => void {
  const listeners = new Set<() => void>();
  let stop = () => {};
  return (listener) => {
    if (!listeners.size) stop = start(() => listeners.forEach((each) => each()));
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      if (!listeners.size) stop();
    };
  };
}

const everySample = shared((beat) => {
  const timer = setInterval(beat, SAMPLE_MS);
  return () => clearInterval(timer);
});

/** A finger that has not moved for a frame and a half has stopped. */
const STILL_MS = 25;

const everyFrame = shared((beat) => {
  let frame = requestAnimationFrame(next);
  let still: ReturnType<typeof setTimeout> | undefined;
  function next() {
    frame = requestAnimationFrame(next);
    beat();
  }
  const rest = () => {
    cancelAnimationFrame(frame);
    clearTimeout(still);
  };
  const unsubscribe = strokeMoves.subscribe(() => {
    rest();
    still = setTimeout(() => (frame = requestAnimationFrame(next)), STILL_MS);
    beat();
  });
  return () => {
    unsubscribe();
    rest();
  };
});

/** A value that changes without saying so, read 10 times a second. The component renders only when it differs. */
export function useSampled<Value extends string | number | boolean>(read: () => Value): Value {
  const value = read();
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  // An urgent render would throw away whatever larger one is under way between frames.
  const sample = useEffectEvent(() => read() !== value && startTransition(render));
  useEffect(() => everySample(() => sample()), []);
  return value;
}

/** Runs before each paint, so that ink never waits for a render. */
export function useFrames(paint: () => void): void {
  const onFrame = useEffectEvent(paint);
  useEffect(() => everyFrame(() => onFrame()), []);
}
