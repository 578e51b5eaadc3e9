import { scribblePath, TYPICAL_SPEED, type Scribble } from '@/lib/games/divide-and-conquer/scribble';
import { distance, strokeLength, type Point, type Stroke } from '@/lib/games/divide-and-conquer/stroke';

/** The first `count` points of a stroke. */
export interface Traced {
  stroke: Stroke;
  count: number;
}

const STEP = 3;
/** A little longer than the gap between a rival's writes, so that their crayon does not stop and start. */
const CATCH_UP_MS = 320;
/** A bot's crayon is done this early, as its capture is timed from its plan and not from its lock. */
const EARLY_SHARE = 0.95;

/** The same line in short steps, so that it can be shown growing. A stroke's start gives the start of its steps. */
export function inSteps(stroke: Stroke): Stroke {
  return stroke.flatMap((to, n) => {
    const from = stroke[n - 1] ?? to;
    const steps = Math.max(1, Math.round(distance(from, to) / STEP));
    return Array.from({ length: steps }, (_, step): Point => {
      const along = (axis: 0 | 1) => Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps);
      return [along(0), along(1)];
    });
  });
}

function overTime(stroke: Stroke, ms: number): (elapsed: number) => Traced {
  return (elapsed) => ({ stroke, count: 1 + Math.floor((stroke.length - 1) * Math.min(1, Math.max(0, elapsed / ms))) });
}

export const botTrace = ({ seed, points, ms }: Scribble) =>
  overTime(inSteps(scribblePath(seed).slice(0, points)), ms * EARLY_SHARE);

/** What a held key draws: the casual bot's scribble, at its speed. */
export function keyTrace(seed: number) {
  const path = scribblePath(seed);
  return overTime(inSteps(path), (1000 * strokeLength(path)) / TYPICAL_SPEED);
}

/** Turns ink that arrives in bursts into ink that grows evenly. */
export class Follower {
  private ink: Stroke | null = null;
  private stroke: Stroke = [];
  private from = 0;
  private heardAt = 0;

  trace(ink: Stroke, now: number): Traced {
    if (ink !== this.ink) {
      this.from = this.count(now);
      this.heardAt = now;
      this.stroke = inSteps((this.ink = ink));
    }
    return { stroke: this.stroke, count: this.count(now) };
  }

  private count(now: number): number {
    const share = Math.min(1, Math.max(0, now - this.heardAt) / CATCH_UP_MS);
    return Math.min(this.stroke.length, Math.round(this.from + (this.stroke.length - this.from) * share));
  }
}
