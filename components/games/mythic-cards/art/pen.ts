import { at, range } from '@/lib/engine/list';

/** The inks of a drawing. Each element gives them its own colours, so one drawing serves six cards. */
export type Ink = 'line' | 'shade' | 'body' | 'light' | 'accent' | 'bone' | 'eye';

export type Point = readonly [x: number, y: number];
/** A point on a spine, with the width of the shape there. */
export type Joint = readonly [x: number, y: number, width: number];

const SAMPLES_PER_SPAN = 8;

const round = (value: number) => Math.round(value * 10) / 10;

/** A filled shape with an outline. */
export const shape = (ink: Ink, path: string) => `<path class="${ink}" d="${path}"/>`;
/** A patch of colour with no outline. */
export const patch = (ink: Ink, path: string, opacity = 1) =>
  `<path class="${ink}" d="${path}" stroke="none" opacity="${opacity}"/>`;
export const stroke = (ink: Ink, path: string, width = 0.9, opacity = 1) =>
  `<path class="${ink}-stroke" d="${path}" stroke-width="${width}" opacity="${opacity}"/>`;

export const moved = (transform: string, ...parts: string[]) => `<g transform="${transform}">${parts.join('')}</g>`;

/** The left half of a drawing, and its reflection. */
export const mirrored = (...parts: string[]) => parts.join('') + moved('matrix(-1 0 0 1 120 0)', ...parts);

export const disc = (x: number, y: number, r: number) =>
  `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`;

/** A Catmull-Rom curve through the joints, at `t` from 0 to 1. */
function along(spine: readonly Joint[], t: number): Joint {
  const last = spine.length - 1;
  const span = Math.max(0, Math.min(last - 1, Math.floor(t * last)));
  const u = t * last - span;
  const blend = (axis: 0 | 1 | 2) => {
    const value = (offset: number) => at(spine, Math.max(0, Math.min(last, span + offset)))[axis];
    const [a, b, c, d] = [value(-1), value(0), value(1), value(2)];
    return b + (u * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a)))) / 2;
  };
  return [blend(0), blend(1), Math.max(0, blend(2))];
}

/** A point beside a spine: `side` is -1 on one edge and 1 on the other, and `beyond` goes further out. */
export function beside(spine: readonly Joint[], t: number, side: number, beyond = 0): Point {
  const [x, y, width] = along(spine, t);
  const [behind, ahead] = [along(spine, t - 0.005), along(spine, t + 0.005)];
  const [dx, dy] = [ahead[0] - behind[0], ahead[1] - behind[1]];
  const reach = ((side * width) / 2 + beyond) / Math.hypot(dx, dy);
  return [round(x - dy * reach), round(y + dx * reach)];
}

/** The outline of a limb, horn or plume, or of a stripe along it between two sides. */
export function taper(spine: readonly Joint[], from = -1, to = 1): string {
  const steps = (spine.length - 1) * SAMPLES_PER_SPAN;
  const edge = (side: number) => range(steps + 1).map((n) => beside(spine, n / steps, side).join(' '));
  return `M${[...edge(from), ...edge(to).reverse()].join(' ')}z`;
}

/** A limb lit from one side. */
export const limb = (ink: Ink, spine: readonly Joint[], shadow: Ink = 'shade') =>
  shape(ink, taper(spine)) + patch(shadow, taper(spine, 0.3, 0.9), 0.45);

/** A feather from its root to its tip, bowed sideways by `bend`. */
export function feather(ink: Ink, [x, y]: Point, [tipX, tipY]: Point, width: number, bend = 0): string {
  const [dx, dy] = [tipX - x, tipY - y];
  const length = Math.hypot(dx, dy);
  const point = (t: number, side: number) =>
    `${round(x + dx * t - (dy / length) * side)} ${round(y + dy * t + (dx / length) * side)}`;
  const back = `C${point(0.75, bend + width)} ${point(0.25, bend + width / 2)} ${x} ${y}z`;
  const edge = (side: number) =>
    `M${x} ${y}C${point(0.25, bend + side / 2)} ${point(0.75, bend + side)} ${round(tipX)} ${round(tipY)}`;
  return shape(ink, edge(-width) + back) + patch('line', edge(0) + back, 0.14);
}

/** Three rows of feathers, each shorter than the one behind it. A quill is a root and a tip. */
export function wing(quills: readonly (readonly [Point, Point])[], bend: number, inks: [Ink, Ink, Ink]): string {
  const rows = [1, 0.68, 0.4].flatMap((reach, row) =>
    quills.toReversed().map(([[x, y], [tipX, tipY]]) => {
      const tip: Point = [x + (tipX - x) * reach, y + (tipY - y) * reach];
      return feather(at(inks, row), [x, y], tip, 6.5 - row, bend * reach);
    }),
  );
  return rows.join('');
}
