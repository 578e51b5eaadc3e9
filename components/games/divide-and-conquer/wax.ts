import { at } from '@/lib/engine/list';
import { REACH } from '@/lib/games/divide-and-conquer/coverage';
import { distance, SIDE, type Point } from '@/lib/games/divide-and-conquer/stroke';
import type { Traced } from './tracing';

const TILE = 96;

const tiles = new Map<string, HTMLCanvasElement>();

/** A colour with the gaps that the tooth of the paper leaves in it. */
export function grain(colour: string): HTMLCanvasElement {
  const known = tiles.get(colour);
  if (known) return known;
  const tile = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
  const context = tile.getContext('2d', { willReadFrequently: true });
  if (context) {
    context.fillStyle = colour;
    context.fillRect(0, 0, TILE, TILE);
    const image = context.getImageData(0, 0, TILE, TILE);
    let tooth = 0.5;
    for (let alpha = 3; alpha < image.data.length; alpha += 4) {
      tooth = (tooth + Math.random()) / 2;
      image.data[alpha] = tooth < 0.36 ? 0 : 255 * (tooth + 0.1);
    }
    context.putImageData(image, 0, 0);
  }
  tiles.set(colour, tile);
  return tile;
}

/** Draws a growing stroke on a cell's canvas, adding only what is new. */
export function waxOn(canvas: HTMLCanvasElement, colour: string): (traced: Traced) => void {
  const density = Math.min(2, devicePixelRatio);
  const pixels = (canvas.width = canvas.height = Math.round(canvas.clientWidth * density) || SIDE);
  const context = canvas.getContext('2d');
  const pattern = context?.createPattern(grain(colour), 'repeat');
  if (!context || !pattern) return () => {};
  const scale = pixels / SIDE;
  const lineWidth = (2 * REACH + 1) * scale;
  Object.assign(context, { strokeStyle: pattern, lineWidth, lineCap: 'round', lineJoin: 'round' });
  const coarseness = Math.max(1, density * 0.75);
  let drawn = 0;
  let pass = 0;
  let turn: Point | undefined;
  let furthest = 0;

  /** The grain shifts each time the crayon turns back, so that a second pass fills the first one's gaps. */
  const beginPass = ([x, y]: Point) => {
    pattern.setTransform({ a: coarseness, d: coarseness, e: pass * 37, f: pass * 53 });
    context.beginPath();
    // Off by a hair, since a line of no length is not drawn.
    context.moveTo((x + 0.49) * scale, (y + 0.5) * scale);
  };

  return ({ stroke, count }) => {
    if (count < drawn) {
      context.clearRect(0, 0, pixels, pixels);
      drawn = 0;
    }
    if (drawn === count) return;
    beginPass(at(stroke, Math.max(0, drawn - 1)));
    for (; drawn < count; drawn++) {
      const point = at(stroke, drawn);
      if (distance((turn ??= point), point) < furthest - 1) {
        context.stroke();
        pass++;
        furthest = 0;
        beginPass((turn = stroke[drawn - 1] ?? point));
      }
      furthest = Math.max(furthest, distance(turn, point));
      context.lineTo((point[0] + 0.5) * scale, (point[1] + 0.5) * scale);
    }
    context.stroke();
  };
}
