import { placeOf } from '@/lib/games/divide-and-conquer/sheet';

export const SCRIBBLE_KEYS = [' ', 'Enter'];

/** The cell that a key leads to, or `null` if it is not a key for moving. The edges stop it. */
export function cellAfter(key: string, cell: number, size: number): number | null {
  const { row, column } = placeOf(cell, size);
  const last = size - 1;
  const places: Record<string, [row: number, column: number]> = {
    ArrowUp: [Math.max(0, row - 1), column],
    ArrowDown: [Math.min(last, row + 1), column],
    ArrowLeft: [row, Math.max(0, column - 1)],
    ArrowRight: [row, Math.min(last, column + 1)],
    Home: [row, 0],
    End: [row, last],
  };
  const place = places[key];
  return place ? place[0] * size + place[1] : null;
}
