import clsx from 'clsx';
import type { Seat } from '@/lib/engine/game';
import { scribblePath } from '@/lib/games/divide-and-conquer/scribble';
import { crayonOf, tint } from './crayons';
import styles from './sheet.module.css';

/** A seat's mark, on a disc ringed with its colour. */
export function Mark({ seat, className }: { seat: Seat; className?: string }) {
  const { wax, deep, mark } = crayonOf(seat);
  return (
    <svg viewBox="-8 -8 40 40" aria-hidden className={className}>
      <circle cx={12} cy={12} r={18} fill="#fffdf7" stroke={wax} strokeWidth={4} />
      <path d={mark} fill={deep} stroke={deep} strokeWidth={1.2} strokeLinejoin="round" />
    </svg>
  );
}

/** A cell that is won. `cell` varies the crayon's marks, so that no two look alike. */
export function Fill({ seat, cell }: { seat: Seat; cell: number }) {
  const path = scribblePath(cell * 7 + seat);
  return (
    <div style={tint(seat)} className={clsx(styles.fill, styles[crayonOf(seat).pattern])}>
      <svg viewBox="0 0 100 100" aria-hidden className={styles.streaks}>
        <path d={`M${path.slice(0, path.length / 2).join('L')}`} />
      </svg>
      <Mark seat={seat} className={styles.seal} />
    </div>
  );
}

/** The crayon itself, with its tip at the top left of its box. */
export function Crayon({ seat }: { seat: Seat }) {
  const { wax, deep } = crayonOf(seat);
  return (
    <svg viewBox="0 0 100 100" aria-hidden className="size-full overflow-visible">
      <g transform="rotate(50)" strokeLinejoin="round">
        <path d="M2 0L28 -3H112V19H28Z" fill="#000" opacity={0.16} />
        <path d="M0 -3L24 -9V-11H112V11H24V9L0 3Z" fill={wax} stroke={deep} strokeWidth={2} />
        <path d="M35 -11H102V11H35Z" fill={deep} />
        <path d="M42 -11V11M95 -11V11" stroke="#fffdf7" strokeWidth={3} />
        <ellipse cx={68} rx={17} ry={5.5} fill={wax} />
      </g>
    </svg>
  );
}

/** The sign of an attempt that failed. */
export function Cross({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden className={className}>
      <path
        d="M30 28Q52 48 72 73M71 28Q47 50 28 71"
        className="fill-none stroke-ink-red"
        strokeWidth={8}
        strokeLinecap="round"
      />
    </svg>
  );
}
