import { createContext, useContext, useEffect, useState } from 'react';

/** Reads match time. */
export const MatchClock = createContext<() => number>(() => 0);

/** Whole seconds until a match time, never below 0; `null` without one. */
export function useSecondsUntil(time: number | null): number | null {
  const now = useContext(MatchClock);
  const [count, setCount] = useState<{ time: number; seconds: number } | null>(null);
  useEffect(() => {
    if (time === null) return;
    const update = () => {
      const seconds = Math.max(0, Math.ceil((time - now()) / 1000));
      setCount((last) => (last?.time === time && last.seconds === seconds ? last : { time, seconds }));
    };
    update();
    const timer = setInterval(update, 250);
    return () => clearInterval(timer);
  }, [time, now]);
  return count?.time === time ? count.seconds : null;
}
