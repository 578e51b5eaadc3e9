import { SIDE, type Point, type Stroke } from './stroke';

/** A raster point is coloured within this distance of the stroke, inclusive. */
export const REACH = 5;

/** The coloured part of one cell, as a stroke grows. Every test is in integers, so all machines agree. */
export class Coverage {
  /** How many raster points are coloured. */
  count = 0;
  private readonly raster = new Uint8Array(SIDE * SIDE);
  private last: Point | null = null;

  constructor(stroke: Stroke = []) {
    for (const point of stroke) this.add(point);
  }

  /** Rounded up, so that it passes a whole threshold exactly when the area does. */
  get percent(): number {
    return Math.ceil((this.count * 100) / this.raster.length);
  }

  wins(threshold: number): boolean {
    return this.percent > threshold;
  }

  add(point: Point): void {
    const [ax, ay] = this.last ?? point;
    const [bx, by] = (this.last = point);
    const dx = bx - ax;
    const dy = by - ay;
    const squared = dx * dx + dy * dy;
    const bottom = Math.min(SIDE - 1, Math.max(ay, by) + REACH);
    for (let y = Math.max(0, Math.min(ay, by) - REACH); y <= bottom; y++) {
      // Only the part of the segment that is within reach of this row can colour it.
      const from = dy ? ax + dx * unit((y - REACH - ay) / dy) : ax;
      const to = dy ? ax + dx * unit((y + REACH - ay) / dy) : bx;
      const right = Math.min(SIDE - 1, Math.ceil(Math.max(from, to)) + REACH);
      for (let x = Math.max(0, Math.floor(Math.min(from, to)) - REACH); x <= right; x++) {
        if (this.raster[y * SIDE + x] || !isNear(x - ax, y - ay, dx, dy, squared)) continue;
        this.raster[y * SIDE + x] = 1;
        this.count++;
      }
    }
  }
}

const unit = (share: number) => Math.min(1, Math.max(0, share));

/** Whether (x, y) is within reach of the segment from the origin to (dx, dy). */
function isNear(x: number, y: number, dx: number, dy: number, squared: number): boolean {
  const along = x * dx + y * dy;
  if (along <= 0) return x * x + y * y <= REACH * REACH;
  if (along >= squared) return (x - dx) * (x - dx) + (y - dy) * (y - dy) <= REACH * REACH;
  const across = x * dy - y * dx;
  return across * across <= REACH * REACH * squared;
}
