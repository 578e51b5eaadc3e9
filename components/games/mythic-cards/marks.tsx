import clsx from 'clsx';
import type { Element } from '@/lib/games/mythic-cards/cards';
import { LOOKS } from './art/elements';
import styles from './card.module.css';

export function ElementMark({ element, className }: { element: Element; className?: string }) {
  const { mark, inks } = LOOKS[element];
  return (
    <svg viewBox="-5 -5 34 34" aria-hidden className={className}>
      <circle cx={12} cy={12} r={16} fill={inks.line} stroke={inks.light} strokeWidth={1.6} />
      <path d={mark} fill={inks.light} />
    </svg>
  );
}

export function OriginStar({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={className}>
      <path
        d="M12 1.5l3.1 6.8 7.4.8-5.5 5 1.5 7.4L12 17.8l-6.5 3.7L7 14.1l-5.5-5 7.4-.8z"
        className="fill-brass stroke-ink"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** A priority, counted from 1 as players see it. It takes its size from the font's. */
export function Shield({ priority, className }: { priority: number; className?: string }) {
  return (
    <span className={clsx(styles.shield, className)} data-priority={priority}>
      {priority + 1}
    </span>
  );
}
