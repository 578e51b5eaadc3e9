import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

const SAMPLE_MS = 66;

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

const everyFrame = shared((beat) => {
  let frame = requestAnimationFrame(function next() {
    frame = requestAnimationFrame(next);
    beat();
  });
  return () => cancelAnimationFrame(frame);
});

/** A value that changes without saying so, read 15 times a second. The component renders only when it differs. */
export const useSampled = <Value extends string | number | boolean>(read: () => Value): Value =>
  useSyncExternalStore(everySample, read, read);

/** Runs before each paint, and after that frame's pointer events, so that ink never waits for a render. */
export function useFrames(paint: () => void): void {
  const onFrame = useEffectEvent(paint);
  useEffect(() => everyFrame(() => onFrame()), []);
}
