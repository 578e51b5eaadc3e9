import { startTransition, useEffect, useEffectEvent, useReducer } from 'react';

const SAMPLE_MS = 100;

/** While the viewer scribbles, rivals' wax is laid in one frame out of so many, under crayons that move in each. */
export const RIVAL_FRAMES = 3;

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

let frames = 0;

const everyFrame = shared((beat) => {
  let frame = requestAnimationFrame(function next() {
    frame = requestAnimationFrame(next);
    frames++;
    beat();
  });
  return () => cancelAnimationFrame(frame);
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

/** Runs before each paint, and after that frame's pointer events, so that ink never waits for a render. */
export function useFrames(paint: (frame: number) => void): void {
  const onFrame = useEffectEvent(paint);
  useEffect(() => everyFrame(() => onFrame(frames)), []);
}
