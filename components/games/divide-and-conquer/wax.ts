import { at } from '@/lib/engine/list';
import { REACH } from '@/lib/games/divide-and-conquer/coverage';
import { distance, SIDE } from '@/lib/games/divide-and-conquer/stroke';
import type { Traced } from './tracing';

const TILE = 96;
/** The grain shifts each time the crayon has gone this far, so that a second pass fills the first one's gaps. */
const PASS = 34;

const tiles = new Map<string, HTMLCanvasElement>();

/** A colour with the gaps that the tooth of the paper leaves in it. */
function grain(colour: string): HTMLCanvasElement {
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
  Object.assign(context, { lineWidth, lineCap: 'round', lineJoin: 'round' });
  let drawn = 0;
  let travelled = 0;

  return ({ stroke, count }) => {
    if (count < drawn) {
      context.clearRect(0, 0, pixels, pixels);
      drawn = travelled = 0;
    }
    while (drawn < count) {
      const pass = Math.floor(travelled / PASS);
      let last = at(stroke, Math.max(0, drawn - 1));
      context.beginPath();
      // Off by a hair, since a line of no length is not drawn.
      context.moveTo((last[0] + 0.49) * scale, (last[1] + 0.5) * scale);
      while (drawn < count && Math.floor(travelled / PASS) === pass) {
        const point = at(stroke, drawn++);
        context.lineTo((point[0] + 0.5) * scale, (point[1] + 0.5) * scale);
        travelled += distance(last, point);
        last = point;
      }
      pattern.setTransform(new DOMMatrix().scale(Math.max(1, density * 0.75)).translate(pass * 37, pass * 53));
      context.strokeStyle = pattern;
      context.stroke();
    }
  };
}
