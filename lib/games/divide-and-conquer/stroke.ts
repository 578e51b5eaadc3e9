import { at } from '@/lib/engine/list';

/** A cell is a raster of this many points each way. */
export const SIDE = 100;
export const MOST_POINTS = 2000;

export type Point = readonly [x: number, y: number];
export type Stroke = readonly Point[];

export type StrokeFault = 'empty-stroke' | 'long-stroke' | 'fractional-stroke' | 'outside-stroke';

export const isInside = ([x, y]: Point): boolean => x >= 0 && x < SIDE && y >= 0 && y < SIDE;

export function strokeFault(stroke: Stroke): StrokeFault | null {
  if (!stroke.length) return 'empty-stroke';
  if (stroke.length > MOST_POINTS) return 'long-stroke';
  if (!stroke.every((point) => point.every(Number.isInteger))) return 'fractional-stroke';
  return stroke.every(isInside) ? null : 'outside-stroke';
}

export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

export const strokeLength = (stroke: Stroke): number =>
  stroke.reduce((sum, point, n) => sum + distance(stroke[n - 1] ?? point, point), 0);

/** Keeps both ends and at most `most` points, dropping first those that the line least goes out of its way for. */
export function thin(stroke: Stroke, most = MOST_POINTS): Stroke {
  let points = stroke;
  while (points.length > Math.max(most, 2)) {
    const line = points;
    const detours: { n: number; detour: number }[] = [];
    for (let n = 1; n < line.length - 1; n++) {
      const [before, point, after] = [at(line, n - 1), at(line, n), at(line, n + 1)];
      detours.push({ n, detour: distance(before, point) + distance(point, after) - distance(before, after) });
    }
    detours.sort((a, b) => a.detour - b.detour);
    // A point's detour is only known while its neighbours stay, so a round never drops two in a row.
    const dropped = new Set<number>();
    for (const { n } of detours.slice(0, line.length - most)) {
      if (!dropped.has(n - 1) && !dropped.has(n + 1)) dropped.add(n);
    }
    points = line.filter((_, n) => !dropped.has(n));
  }
  return points;
}
