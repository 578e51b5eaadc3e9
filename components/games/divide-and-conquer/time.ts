import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

const SAMPLE_MS = 50;

function everySample(listener: () => void): () => void {
  const timer = setInterval(listener, SAMPLE_MS);
  return () => clearInterval(timer);
}

/** A value that follows from the clock. The component renders again only when it changes. */
export const useSampled = <Value extends string | number | boolean>(read: () => Value): Value =>
  useSyncExternalStore(everySample, read, read);

/** Runs before each paint, and after that frame's pointer events, so that ink never waits for a render. */
export function useFrames(paint: () => void): void {
  const onFrame = useEffectEvent(paint);
  useEffect(() => {
    let frame = requestAnimationFrame(function next() {
      frame = requestAnimationFrame(next);
      onFrame();
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}
