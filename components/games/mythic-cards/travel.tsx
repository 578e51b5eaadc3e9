import { animate } from 'motion/mini';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useReducedMotion } from '@/lib/client/settings';

const TRAVEL_SECONDS = 0.26;

interface Props {
  /** The `data-place` on this board that the card sets out from, or `null` to appear where it is. */
  from: string | null;
  delay?: number;
  children: ReactNode;
}

/** Carries a card to its place when it first appears there. */
export function Travel({ from, delay = 0, children }: Props) {
  const ref = useRef<HTMLSpanElement>(null);
  const still = useReducedMotion();
  const journey = useRef({ from, delay, still });

  useLayoutEffect(() => {
    const { from, delay, still } = journey.current;
    const card = ref.current;
    const source = card?.closest('[data-mythic]')?.querySelector(`[data-place="${from}"]`);
    if (!card || !source || still) return;
    const [start, end] = [source.getBoundingClientRect(), card.getBoundingClientRect()];
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    const scale = Math.min(start.width / end.width, start.height / end.height, 1.6);
    const trip = animate(
      card,
      { transform: [`translate(${x}px, ${y}px) scale(${scale})`, 'none'], opacity: [delay ? 0 : 1, 1] },
      { duration: TRAVEL_SECONDS, delay: delay / 1000, ease: 'easeOut' },
    );
    return () => trip.cancel();
  }, []);

  return (
    <span ref={ref} className="pointer-events-none relative block">
      {children}
    </span>
  );
}
