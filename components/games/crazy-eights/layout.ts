import { range } from '@/lib/engine/list';

export const CARD_RATIO = 7 / 5;
const TOUCH = 44;
const PLATE = 44;
const MARGIN = 6;

/** In pixels from the board's top left corner. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where a hand lies. Its cards go into two rows when one would leave less than `least` of each in sight. */
export interface Rack {
  box: Box;
  card: number;
  least: number;
  most: number;
  rowStep: number;
}

export interface Layout {
  /** The width of a full-size card. */
  card: number;
  /** How far a playable card stands out of the hand. */
  lift: number;
  /** Bottom, left, top, right: clockwise from the viewer. */
  places: { plate: Box; rack: Rack }[];
  pile: Box;
  discard: Box;
  /** The open felt between the hands. */
  middle: Box;
  /** A line round the table from seat to seat, where there is room for one. */
  inlay?: Box;
}

const box = (left: number, top: number, width: number, height: number): Box => ({ left, top, width, height });
const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

function ownRack(width: number, bottom: number, card: number, lift: number, rows: number): Rack {
  const rowStep = rows > 1 ? Math.max(TOUCH + lift, card * 0.72) : 0;
  const height = card * CARD_RATIO + rowStep;
  const most = Math.max(TOUCH, card * 0.72);
  const least = rows > 1 ? TOUCH : 0;
  return { box: box(MARGIN, bottom - height, width - 2 * MARGIN, height), card, least, most, rowStep };
}

function rivalRack(left: number, top: number, width: number, card: number, open: boolean): Rack {
  const rowStep = open ? card * 0.55 : 0;
  const [least, most] = open ? [card * 0.32, card * 0.6] : [0, card * 0.3];
  return { box: box(left, top, width, card * CARD_RATIO + rowStep), card, least, most, rowStep };
}

function piles(middle: Box, card: number): Pick<Layout, 'pile' | 'discard' | 'middle'> {
  const width = Math.min(card, (middle.height - 26) / CARD_RATIO);
  const height = width * CARD_RATIO;
  const x = middle.left + middle.width / 2;
  const top = middle.top + (middle.height - height - 20) / 2;
  const gap = width * 0.14;
  return { middle, pile: box(x - gap - width, top, width, height), discard: box(x + gap, top, width, height) };
}

/** A phone held sideways: one row of cards along the bottom, and everything else above it. */
function sideways(width: number, height: number, scale: number, open: boolean): Layout {
  const card = clamp(TOUCH, height * 0.215 * scale, width - 2 * MARGIN - 11 * TOUCH);
  const lift = 8;
  const hand = ownRack(width, height - 4, card, lift, 1);
  const floor = hand.box.top - lift - 2;
  const side = Math.min(170, width * 0.23);
  const small = open ? Math.min(32, (floor - 2 * PLATE - 8) / 2) : 26;
  const rival = (left: number) => ({
    plate: box(left, 2, side, PLATE),
    rack: rivalRack(left, PLATE + 6, side, small, open),
  });
  const across = width - 2 * side - 6 * MARGIN;
  const topPlate = box(side + 3 * MARGIN, 2, across / 2, PLATE);
  const topRack = rivalRack(width / 2 + MARGIN, 3, across / 2 - MARGIN, 30, false);
  return {
    card,
    lift,
    places: [
      { plate: box(MARGIN, floor - PLATE, side, PLATE), rack: hand },
      rival(MARGIN),
      { plate: topPlate, rack: open ? { ...topRack, most: 18 } : topRack },
      rival(width - MARGIN - side),
    ],
    ...piles(box(side + MARGIN, PLATE + 6, width - 2 * (side + MARGIN), floor - PLATE - 6), card),
  };
}

function upright(width: number, height: number, scale: number, open: boolean): Layout {
  const narrow = width < 640;
  const card = scale * clamp(52, Math.min(width * (narrow ? 0.19 : 0.125), height * (narrow ? 0.125 : 0.15)), 136);
  const lift = Math.round(card * 0.13);
  const rows = width - 2 * MARGIN < card + 11 * TOUCH ? 2 : 1;
  const edge = narrow ? MARGIN : 14;
  const hand = ownRack(width, height - PLATE - edge - 8, card, lift, rows);
  const floor = hand.box.top - lift - 4;
  const small = (card / scale) * (open ? 0.55 : 0.46);
  const side = narrow ? width * 0.355 : Math.min(210, width * 0.22);
  const centred = (span: number) => (width - span) / 2;
  const wide = Math.min(210, width * 0.45);
  const between = narrow ? width - 2 * (side + 2 * MARGIN) : 2 * side;
  const top = rivalRack(centred(between), edge + PLATE + 6, between, small, open);

  // On a narrow board the side seats sit above the piles; on a wide one, beside them.
  const ceiling = top.box.top + top.box.height + 4;
  const sideTop = narrow ? edge + PLATE + 14 : (ceiling + floor - PLATE - top.box.height) / 2 - 12;
  const inset = Math.max(edge, centred(card * 10.5));
  const rival = (left: number) => ({
    plate: box(left, sideTop, side, PLATE),
    rack: rivalRack(left, sideTop + PLATE + 6, side, small, open),
  });
  const middleTop = narrow ? sideTop + PLATE + 8 + top.box.height : ceiling;
  const middleLeft = narrow ? MARGIN : inset + side + MARGIN;
  return {
    card,
    lift,
    inlay: narrow
      ? undefined
      : box(inset + side / 2, edge + PLATE / 2, width - 2 * inset - side, height - 2 * edge - PLATE),
    places: [
      { plate: box(centred(wide), height - PLATE - edge, wide, PLATE), rack: hand },
      rival(inset),
      { plate: box(centred(wide), edge, wide, PLATE), rack: top },
      rival(width - inset - side),
    ],
    ...piles(box(middleLeft, middleTop, width - 2 * middleLeft, floor - middleTop), card),
  };
}

/** `scale` is the card-size setting, and `open` makes room to read every hand. */
export const layOut = (width: number, height: number, scale: number, open: boolean): Layout =>
  (height < 420 && width > height ? sideways : upright)(width, height, scale, open);

export interface Slot {
  card: Box;
  /** The part of the card that no later one covers. */
  showing: Box;
}

/** The places of a hand's cards, in reading order. */
export function spread({ box: room, card, least, most, rowStep }: Rack, count: number): Slot[] {
  const stepFor = (cards: number) => Math.min(most, (room.width - card) / Math.max(1, cards - 1));
  const split = stepFor(count) < least && count > 1;
  const perRow = split ? Math.ceil(count / 2) : count;
  const step = stepFor(perRow);
  const height = card * CARD_RATIO;
  return range(count).map((n) => {
    const second = n >= perRow;
    const inRow = second ? count - perRow : perRow;
    const column = n % perRow;
    const left = room.left + (room.width - card - step * (inRow - 1)) / 2 + step * column;
    const top = room.top + (split ? (second ? rowStep : 0) : rowStep / 2);
    return {
      card: box(left, top, card, height),
      showing: box(left, top, column === inRow - 1 ? card : step, split && !second ? rowStep : height),
    };
  });
}
