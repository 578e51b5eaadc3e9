import { range } from '@/lib/engine/list';
import type { Element } from '@/lib/games/mythic-cards/cards';
import { disc, moved, patch, shape, sparkle, stroke, type Ink } from './pen';

interface Look {
  inks: Record<Ink, string>;
  /** The sky, from its edge to the glow behind the creature. */
  sky: [string, string];
  /** On a 24 × 24 grid. The element is told by this shape, and by its scenery, as much as by its colour. */
  mark: string;
  behind(): string;
  ahead(): string;
}

/** One figure, repeated across the frame. */
const frieze = (x: number, y: number, figure: string, count: number) => `M${x} ${y}${figure.repeat(count)}V131H${x}z`;

const MOTES = [
  [9, 12, 1.4], [34, 7, 0.9], [88, 9, 1.2], [110, 18, 1.7], [113, 60, 1.1], [6, 62, 1.3], [103, 84, 1.5], [14, 104, 1],
] as const; // prettier-ignore
const motes = (draw: typeof disc, scale: number) => MOTES.map(([x, y, r]) => draw(x, y, r * scale)).join('');

export const rays = (count: number, spread: number) =>
  range(count)
    .map((n) => moved(`rotate(${(360 * n) / count} 60 56)`, patch('eye', `M60 56l${-spread}-100h${2 * spread}z`, 0.16)))
    .join('');

export const LOOKS: Record<Element, Look> = {
  pyro: {
    inks: {
      line: '#2c0709',
      shade: '#a81e1c',
      body: '#ee4f24',
      light: '#ff9d33',
      accent: '#ffd95c',
      bone: '#fff1d2',
      eye: '#fffbd6',
    },
    sky: ['#2a0710', '#b8381a'],
    mark: 'M12 22c-4.5 0-7.5-3-7.5-7 0-3 1.5-5 3-6.5.3 1.5 1 2.5 2 3C9 7 11 4 14 2c-.5 5 5.5 7 5.5 13 0 4-3 7-7.5 7z',
    behind: () =>
      patch('line', 'M0 96L14 72l5 3 5-3 20 34 30-4 22-38 6 3 5-3 13 24V131H0z', 0.6) +
      stroke('light', 'M102 68l-2 9 4 7-2 10M19 76l1 8-3 7', 1, 0.7) +
      patch('light', motes(disc, 0.8), 0.9),
    ahead: () =>
      patch('body', frieze(-6, 128, 'q7-3 5-13q8 5 8 11q4-2 5-7q2 6 4 9', 6)) +
      patch('accent', frieze(-14, 131, 'q7-2 6-9q6 4 7 8q3-1 4-4q1 3 5 5', 7)),
  },
  aqua: {
    inks: {
      line: '#051638',
      shade: '#1653b4',
      body: '#2a92ea',
      light: '#8fdcff',
      accent: '#4ff0d6',
      bone: '#f0fbff',
      eye: '#fffbd6',
    },
    sky: ['#04122f', '#1560ad'],
    mark: 'M12 2c3 5 7 8.5 7 13a7 7 0 0 1-14 0c0-4.5 4-8 7-13z',
    behind: () =>
      patch('light', 'M20 0h12L12 110H0V80zM52 0h8l-6 110H36zM84 0h14l22 90v20H98z', 0.09) +
      patch('shade', frieze(-10, 108, 'q14 0 20-12q2 12 15 12', 4), 0.6) +
      stroke('light', motes(disc, 1.6), 0.6, 0.8),
    ahead: () =>
      shape('light', frieze(-8, 126, 'c8 0 9-10 17-10q5 0 6 4c-6-2-7 6 1 6', 6)) +
      patch('shade', frieze(-18, 129, 'q8 0 13-6q1 6 11 6', 6)),
  },
  aero: {
    inks: {
      line: '#0b3138',
      shade: '#3a9d98',
      body: '#93e2c8',
      light: '#e2fbee',
      accent: '#f3e98a',
      bone: '#ffffff',
      eye: '#fffbd6',
    },
    sky: ['#0a3f4d', '#3aa3b0'],
    mark: 'M2 7h11a1.5 1.5 0 1 0-1.4-2L9.3 4A4 4 0 1 1 13 9.5H2zM2 11h16.5a1.5 1.5 0 1 0-.5-2.9l-.8-2.4a4 4 0 1 1 1.3 7.8H2zM2 15h12a4 4 0 1 1-3.7 5.5l2.3-1A1.5 1.5 0 1 0 14 17.5H2z',
    behind: () =>
      stroke(
        'bone',
        'M-2 20h18a5 5 0 1 0-5-6M84 14h22a5 5 0 1 0-5-6M96 66h14a5 5 0 1 0-4-7M-2 74h12a4 4 0 1 1-4 5M92 72h30',
        1.1,
        0.55,
      ) + patch('bone', frieze(-14, 108, 'a10 10 0 0 1 16-7a13 13 0 0 1 24 3a7 7 0 0 1 10 4', 3), 0.3),
    ahead: () => shape('bone', frieze(-8, 127, 'a7 7 0 0 1 11-4a8 8 0 0 1 15 1a5 5 0 0 1 8 3', 4)),
  },
  earth: {
    inks: {
      line: '#24160a',
      shade: '#75491f',
      body: '#b9823f',
      light: '#e6c083',
      accent: '#93c64a',
      bone: '#fbf1d8',
      eye: '#f4ffb8',
    },
    sky: ['#222a12', '#7f8435'],
    mark: 'M1.5 20.5L9.5 4l4.7 9 2.6-4 5.7 11.5z',
    behind: () =>
      patch('light', 'M0 70L14 48L40 92L76 88L104 42L120 66V131H0z', 0.22) +
      patch(
        'line',
        'M14 48L40 92H20L17 70zM104 42L120 66V92H102L107 66zM0 100L22 88L56 106L96 90L120 100V131H0z',
        0.4,
      ) +
      patch(
        'accent',
        motes((x, y, r) => `M${x} ${y}q${r} ${-r} ${2 * r} 0q${-r} ${r} ${-2 * r} 0z`, 2),
        0.7,
      ),
    ahead: () =>
      shape('shade', frieze(-6, 127, 'l5-8 9-1 6 7 5-3 8 1 3 4', 4)) +
      patch('accent', frieze(-2, 131, 'l2-6 2 4 3-6 1 6 4-3 0 4 13 1', 5)),
  },
  spectral: {
    inks: {
      line: '#13062b',
      shade: '#4f2aa0',
      body: '#8a5be0',
      light: '#c9adff',
      accent: '#ff7fd0',
      bone: '#f3ebff',
      eye: '#b6ffe9',
    },
    sky: ['#0d0420', '#4a2088'],
    mark: 'M14 2.2A10 10 0 1 0 21.8 15 8 8 0 0 1 14 2.2z',
    behind: () =>
      patch('bone', 'M108 62a8 8 0 1 0 8 11a6.8 6.8 0 0 1-8-11z', 0.75) +
      patch('line', 'M0 104l5-4 3-26 4 24 6 2 3-14 3 20 64 2 5-16 4 12 6-2 4-30 5 30 8 2V131H0z', 0.7) +
      patch('light', motes(sparkle, 1.6), 0.9),
    ahead: () =>
      patch('light', frieze(-20, 124, 'q12-10 25-2t25 2', 3), 0.35) +
      patch('accent', frieze(-40, 128, 'q12-8 25-1t25 1', 4), 0.35),
  },
  gleam: {
    inks: {
      line: '#4a2c06',
      shade: '#d99a26',
      body: '#ffdf7e',
      light: '#fff8de',
      accent: '#6fcdf2',
      bone: '#ffffff',
      eye: '#e6fbff',
    },
    sky: ['#6b3d0c', '#eeb44a'],
    mark: 'M12 1l2 6.2 5.8-3-3 5.8L23 12l-6.2 2 3 5.8-5.8-3L12 23l-2-6.2-5.8 3 3-5.8L1 12l6.2-2-3-5.8 5.8 3z',
    behind: () => rays(12, 13) + patch('bone', motes(sparkle, 3)),
    ahead: () =>
      shape('light', frieze(-4, 131, 'l1-9 4-4 3 6 1 5 4-7 4-1v7l9 3', 5)) +
      patch(
        'shade',
        range(5)
          .map((n) => `M${1 + 26 * n} 118l3 6 1 7h-4z`)
          .join(''),
        0.5,
      ),
  },
};
