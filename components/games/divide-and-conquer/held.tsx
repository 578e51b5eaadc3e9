import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Seat } from '@/lib/engine/game';
import { LOCK_MS } from '@/lib/games/divide-and-conquer/sheet';
import { Crayon, Mark } from './art';
import { crayonOf, tint } from './crayons';
import type { Hold } from './holds';
import styles from './sheet.module.css';
import { RIVAL_FRAMES, useFrames, useSampled } from './time';
import { botTrace, Follower, type Traced } from './tracing';
import { waxOn } from './wax';

let scribbling = 0;

const NO_INK: Traced = { stroke: [], count: 0 };

export function Tag({ seat, seconds }: { seat: Seat; seconds: number }) {
  return (
    <div className={styles.tag}>
      <Mark seat={seat} />
      {seconds}
    </div>
  );
}

/** A cell in someone's hand: their ink, their mark, and the time left on their lock. */
export function Held({ hold, now }: { hold: Hold; now(): number }) {
  const { seat, since, attempt, scribble, ink } = hold;
  const canvas = useRef<HTMLCanvasElement>(null);
  const crayon = useRef<HTMLDivElement>(null);
  const paint = useRef<(traced: Traced) => void>(null);
  const [follower] = useState(() => new Follower());
  const [played] = useState(() => scribble && botTrace(scribble));
  const seconds = useSampled(() => Math.ceil(Math.min(LOCK_MS, Math.max(0, since + LOCK_MS - now())) / 1000));

  useLayoutEffect(() => {
    paint.current = canvas.current && waxOn(canvas.current, crayonOf(seat).wax);
  }, [seat]);

  function trace(): Traced {
    if (attempt) return { stroke: attempt.stroke, count: attempt.stroke.length };
    return played?.(now() - since) ?? (ink ? follower.trace(ink, now()) : NO_INK);
  }

  const down = attempt?.down;
  useEffect(() => {
    if (!down) return;
    scribbling++;
    return () => void scribbling--;
  }, [down]);

  useFrames((frame) => {
    const traced = trace();
    if (attempt || !scribbling || frame % RIVAL_FRAMES === 0) paint.current?.(traced);
    const [x, y] = traced.stroke[traced.count - 1] ?? [50, 50];
    crayon.current?.style.setProperty('transform', `translate(${x}%, ${y}%)`);
  });

  return (
    <div aria-hidden style={tint(seat)} className={styles.held}>
      <canvas ref={canvas} className="size-full" />
      <div className={styles.fuse} style={{ transform: `scaleX(${(seconds * 1000) / LOCK_MS})` }} />
      <Tag seat={seat} seconds={seconds} />
      {!attempt && (
        <div ref={crayon} className={styles.crayon}>
          <Crayon seat={seat} />
        </div>
      )}
    </div>
  );
}
