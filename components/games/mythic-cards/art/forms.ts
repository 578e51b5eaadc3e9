import { range } from '@/lib/engine/list';
import type { Form } from '@/lib/games/mythic-cards/cards';
import {
  beside,
  disc,
  feather,
  limb,
  mirrored,
  moved,
  patch,
  shape,
  sparkle,
  stroke,
  taper,
  wing,
  type Joint,
} from './pen';

// Each drawing fills a 120 × 130 frame and has an outline of its own: a V, an S, a rearing beast, a block, a spiral.

// prettier-ignore
function phoenix(): string {
  const plume = (spine: Joint[], x: number, y: number) =>
    limb('body', spine) + shape('accent', disc(x, y, 3)) + patch('shade', disc(x, y, 1.4));
  return [
    mirrored(
      plume([[58, 80, 3], [48, 94, 3], [32, 98, 5], [20, 92, 11], [17, 80, 0]], 21, 92),
      plume([[59, 80, 3], [54, 98, 3], [45, 110, 5], [33, 112, 11], [22, 106, 0]], 34, 112),
      wing([
        [[37, 42], [22, 5]], [[36, 44], [9, 14]], [[37, 47], [3, 28]], [[39, 51], [3, 43]], [[42, 54], [8, 57]],
        [[46, 57], [17, 68]], [[50, 59], [29, 75]], [[54, 60], [42, 78]],
      ], -5, ['body', 'light', 'accent']),
      limb('body', [[57, 63, 12], [45, 56, 10], [37, 45, 8], [35, 30, 0]]),
    ),
    plume([[60, 80, 4], [60, 98, 4], [60, 112, 12], [60, 127, 0]], 60, 112),
    mirrored(feather('light', [59, 76], [48, 96], 4.5, -2)),
    feather('accent', [60, 76], [60, 101], 5),
    limb('light', [[58, 31, 4], [50, 28, 5], [45, 21, 3], [44, 15, 0]]),
    limb('accent', [[60, 29, 4], [53, 22, 6], [51, 14, 3], [53, 7, 0]]),
    limb('light', [[62, 28, 4], [59, 20, 5], [60, 14, 3], [64, 9, 0]]),
    shape('body', 'M60 87C52 80 48 70 49 62C50 54 56 48 55 41C53 32 56 25 63 25C68 25 71 28 71 33L66 38C64 44 71 52 71 62C72 70 68 80 60 87z'),
    patch('light', 'M61 82C55 75 54 66 56 59C58 52 61 47 61 40L64 39C63 46 69 53 69 62C69 70 66 77 61 82z'),
    stroke('shade', 'M57 60q2.5 4 5 0q2.5 4 5 0M56 66q2 4 4 0q2 4 4 0q2 4 4 0M58 72q2 4 4 0q2 3 4 0', 0.7),
    shape('accent', 'M69.5 29C74 29 78 31 80 36C76 33.5 72 34 67.5 35.5z'),
    ...([[52, 51], [68, 51], [56, 55], [64, 55], [60, 57]] as const).map((tip) => feather('accent', [60.5, 39], tip, 3)),
    shape('eye', 'M61 29.5L67.5 31.5C66 34.5 62 34 61 29.5z'),
    patch('line', disc(65, 32, 1)), stroke('line', 'M58.5 28L68.5 31.5', 1.2),
  ].join('');
}

// prettier-ignore
function leviathan(): string {
  const trunk: Joint[] = [[64, 32, 16], [45, 31, 17], [34, 46, 18], [44, 63, 20], [66, 75, 22], [72, 95, 23], [58, 114, 24], [46, 130, 24]];
  const coil: Joint[] = [[88, 128, 14], [91, 106, 13], [102, 98, 13], [112, 108, 13], [114, 128, 14]];
  const fins = (spine: Joint[], from: number, count: number, gap: number, side: number, height: number) =>
    range(count).map((n) => {
      const t = from + n * gap;
      const [foot, tip, heel] = [beside(spine, t, side * 0.8), beside(spine, t + gap * 1.3, side, side * height), beside(spine, t + gap * 1.4, side * 0.8)];
      return shape('accent', `M${foot}Q${beside(spine, t + gap * 0.3, side, side * height * 0.8)} ${tip}Q${beside(spine, t + gap, side, side * 2)} ${heel}z`);
    }).join('');
  const plates = range(24).map((n) => `M${beside(trunk, n / 24, -1)}Q${beside(trunk, n / 24 + 0.012, -0.6)} ${beside(trunk, n / 24, -0.2)}`);
  const scales = range(20).map((n) => {
    const [t, side] = [0.1 + n / 23, n % 2 ? 0.15 : 0.5];
    return `M${beside(trunk, t, side - 0.2)}Q${beside(trunk, t + 0.03, side)} ${beside(trunk, t, side + 0.2)}`;
  });
  return [
    feather('accent', [17, 97], [4, 76], 6, -4), feather('accent', [17, 97], [31, 78], 6, 4), feather('light', [17, 98], [17, 74], 5),
    limb('body', [[24, 128, 13], [16, 113, 10], [16, 101, 6], [17, 92, 1]]),
    fins(coil, 0.1, 5, 0.15, -1, 7), limb('body', coil),
    fins(trunk, 0.04, 7, 0.066, 1, 10),
    shape('body', taper(trunk)), patch('shade', taper(trunk, 0.62, 0.95), 0.55), shape('light', taper(trunk, -1, -0.2)),
    stroke('line', plates.join(''), 0.6, 0.6), stroke('light', scales.join(''), 0.8, 0.8),
    limb('bone', [[70, 23, 5], [63, 14, 4.5], [55, 9, 3], [46, 8, 0]]),
    shape('line', 'M72 34L98 35L92 48L72 43z'),
    limb('accent', [[76, 40, 3], [87, 42, 3], [95, 41, 2], [102, 44, 0]]),
    shape('bone', 'M95 35l-1 6-3-6zM89 35l-1.5 4.5-2.5-4.5zM83 35l-1.5 4-2.5-4zM92 49l-.5-5.5-3.5 4zM86 47l-.5-4.5-3 3z'),
    shape('body', 'M62 36L75 39C79 45 86 47 94 49C94 53 90 54 86 53L82 58L80 52L74 55L73 49C66 47 62 43 62 36z'),
    shape('body', 'M58 28C60 20 70 17 78 21L83 25L94 27L97 23L99 28C103 30 103 34 100 37C92 34 82 35 75 39C68 43 58 39 58 28z'),
    patch('light', 'M66 22C71 19 76 21 82 26L97 29.5C90 30 84 29 80 27C75 23 71 22 66 22z'),
    feather('accent', [66, 35], [50, 46], 4.5, 2), feather('accent', [66, 34], [45, 35], 4.5, 2), feather('accent', [66, 32], [47, 23], 4.5, 2),
    limb('bone', [[71, 25, 4], [63, 21, 5], [55, 16, 3], [43, 16, 0]]),
    shape('eye', 'M72.5 26L82 29.5C79 33 74 32 72.5 26z'), stroke('line', 'M77.5 28v3M70 24.5L83 29.5M96 31l2 .8', 1.3),
  ].join('');
}

// prettier-ignore
function griffin(): string {
  const talons = (x: number, y: number, turn: number) =>
    moved(`translate(${x} ${y}) rotate(${turn})`, ...[-50, 0, 50].map((spread) =>
      moved(`rotate(${spread})`, shape('bone', taper([[-1, 0, 3.5], [5, -1, 3.5], [9, 1, 2], [10, 5, 0]])))));
  return [
    wing([[[62, 36], [48, 3]], [[61, 38], [36, 6]], [[61, 42], [28, 16]]], -3, ['shade', 'shade', 'body']),
    limb('body', [[40, 90, 5], [27, 97, 4], [15, 93, 3.5], [14, 82, 3]]),
    feather('light', [14, 85], [7, 70], 4, -2), feather('light', [14, 85], [23, 71], 4, 2), feather('accent', [14, 86], [15, 66], 5, -2),
    shape('shade', 'M48 82C60 80 72 88 72 97L66 108L74 111C79 112 79 117 75 117L62 117L58 108L61 99L48 98z'),
    limb('shade', [[72, 60, 12], [86, 60, 8], [93, 54, 5], [98, 47, 4]]), talons(98, 47, -45),
    shape('body', 'M60 52C58 64 48 70 40 77C32 84 33 95 38 101L30 108L31 120L45 120C49 119 48 114 43 114L38 113L39 109C50 106 58 99 58 91C64 85 78 82 82 68L80 52z'),
    patch('shade', 'M58 90C64 85 77 81 81 69C74 78 64 79 55 83zM39 108C49 105 56 100 57 92C52 99 46 102 40 103L33 109z', 0.6),
    patch('light', 'M52 69C44 75 36 80 36 89C40 81 47 77 52 69z', 0.8),
    stroke('line', 'M58 91C58 85 55 81 50 80M42 120v-3M45 120v-3M72 117v-3M75 117v-3'),
    wing([
      [[48, 38], [22, 6]], [[47, 40], [10, 14]], [[47, 43], [4, 27]], [[49, 47], [5, 41]], [[52, 51], [11, 54]],
      [[56, 55], [22, 64]], [[60, 58], [36, 70]],
    ], -2, ['light', 'body', 'accent']),
    limb('body', [[69, 66, 1], [63, 61, 12], [55, 53, 11], [48, 41, 8], [43, 27, 0]]),
    limb('accent', [[82, 77, 6], [92, 76, 5], [101, 70, 4]]), talons(101, 70, -15),
    feather('body', [68, 62], [90, 82], 9, 3),
    ...([[62, 62], [84, 67], [68, 69], [77, 72]] as const).map((tip) => feather('light', [73, 44], tip, 6)),
    feather('light', [76, 26], [66, 8], 4, -2),
    shape('bone', 'M86 24C80 18 70 20 66 28L59 33L64 34L58 43L63 42L60 53L66 49L68 59L73 52L79 61L81 52L86 56C87 48 83 44 85 38z'),
    patch('shade', 'M85 38C80 40 78 45 81 52L85 54C86 48 82 44 85 38zM66 36C66 42 68 46 73 51L68 57L66 48L62 50z', 0.25),
    feather('bone', [73, 28], [57, 14], 4.5, -2),
    shape('accent', 'M82 35L94 38C92 42 86 42 82 39z'),
    shape('accent', 'M86 24C95 23 102 29 99 40C96 35 90 34 80 36C84 33 86 29 86 24z'),
    shape('eye', 'M76 26L84 29C82 33 77 32 76 26z'), patch('line', disc(80.5, 29.3, 1.3)), stroke('line', 'M73.5 24.5L85 29M89 28l2 .6', 1.3),
  ].join('');
}

// prettier-ignore
function behemoth(): string {
  const horn: Joint[] = [[46, 52, 14], [30, 49, 13], [18, 38, 10], [18, 23, 6], [29, 9, 0]];
  const rings = range(5).map((n) => `M${beside(horn, 0.15 + n * 0.13, -1)}Q${beside(horn, 0.19 + n * 0.13, 0)} ${beside(horn, 0.15 + n * 0.13, 1)}`);
  return [
    mirrored(shape('accent', 'M36 42L35 24L47 34zM45 36L48 16L58 30z')), shape('accent', 'M53 32L60 9L67 32z'),
    patch('line', 'M60 9L67 32H60z', 0.2),
    shape('shade', 'M20 70C22 42 42 28 60 28C78 28 98 42 100 70L88 112H32z'),
    stroke('line', 'M38 40l10 3 4-7 8 3 8-3 4 7 10-3M42 102l18 7 18-7', 0.9, 0.7),
    mirrored(
      shape('body', 'M10 78C4 88 7 98 10 104L7 120H39L37 104C42 94 41 82 36 72z'),
      patch('shade', 'M36 74C41 84 41 94 36.5 104L38 119H31L30 103C34 96 32 90 22 88z', 0.6),
      shape('bone', 'M7 122c0-11 10-11 10 0zM18 123c0-12 10-12 10 0zM29 122c0-11 10-11 10 0z'),
      shape('accent', 'M9 66L1 52L17 58z'),
      shape('body', 'M4 80L7 88L22 94L36 86L36 70z'),
      shape('light', 'M14 56L4 68L3 80L19 86L36 78L36 54z'),
      patch('body', 'M4 79.5L19 85.5L35 78L20 73z'), stroke('line', 'M20 73L14 57M20 73L4 80M20 73L19 86M20 73L35 76', 0.6, 0.5),
      limb('bone', horn), stroke('line', rings.join(''), 0.7, 0.6),
    ),
    shape('body', 'M60 41L45 44L37 56L35 74L42 90L52 103L56 101L60 108L64 101L68 103L78 90L85 74L83 56L75 44z'),
    shape('line', 'M44 82H76L71 94H49z'),
    mirrored(
      patch('shade', 'M38 58L36 74L43 90L47 76L55 70L56 64z', 0.7),
      patch('line', 'M40 59L56 66L53 71L43 69z'), patch('eye', 'M43 62L54 67C50 70 44 69 43 62z'),
      shape('light', 'M37 55L44 50L58 61L57 67z'),
      shape('bone', 'M51 94l2-5 2.5 5zM55.5 94l2.2-4 2.3 4z'),
    ),
    shape('light', 'M54 68H66L75 78C76 85 68 87 60 85C52 87 44 85 45 78z'),
    mirrored(
      patch('line', 'M50 77c3-1 6 1 6 4c-3 1-6-1-6-4z'),
      limb('bone', [[49, 93, 7], [41, 89, 7], [36, 81, 4.5], [37, 70, 0]]),
    ),
    shape('bone', 'M55 72C55 64 58 58 60 51C62 58 65 64 65 72C62 75 58 75 55 72z'), patch('shade', 'M60 52C62 58 64.5 64 64.5 72L60 74z', 0.3),
    stroke('accent', 'M54 46l6 3 6-3M15 98l6 4 7-3M105 98l-6 4-7-3', 1.4),
  ].join('');
}

// prettier-ignore
function djinn(): string {
  const smoke: Joint[] = [[60, 74, 22], [64, 85, 21], [68, 95, 14], [60, 101, 9], [48, 98, 7], [37, 97, 5], [35, 103, 3], [42, 107, 1]];
  const flame = shape('accent', 'M17 40C8 38 8 30 12 24C12 27 14 28 15 27C14 22 17 17 21 14C20 21 26 25 25 32C25 37 21 40 17 40z') + patch('eye', 'M17 38C13 36 14 32 18 27C19 31 23 36 17 38z');
  return [
    limb('light', smoke), stroke('bone', 'M68 86C72 91 72 98 66 101M34 88c-8-4-14 4-8 7c3 1 5-2 3-3M86 104c8 3 14-4 9-8c-3-2-6 1-4 3', 1.1, 0.7),
    stroke('accent', 'M70 112c8-6 12 5 0 6', 1.8),
    shape('accent', 'M41 107C46 110 50 112 54 111C56 107 66 107 68 111H72C72 117 68 120 63 121L67 125H54L58 121C50 120 45 114 41 107z'),
    stroke('line', 'M54 111H68'),
    mirrored(
      flame,
      shape('body', 'M46 45C39 44 35 48 33 53C30 55 28 58 27 61L23 50H16C15 58 17 66 22 71C25 74 29 72 32 69C38 67 43 63 47 58z'),
      patch('shade', 'M18 63C20 70 25 75 32 68.5C38 66.5 43 62 46 58C40 62 33 62 27 68z', 0.6), stroke('line', 'M27 61v3M33 53c1 3 4 4 7 4', 0.7, 0.7),
      patch('light', 'M35.5 52C37 48 40 46 44 46.5C40 48 38 50 35.5 52z'),
      shape('body', 'M16 51L9 44C8 41 11 41 12 42L16 45H21L25 41C28 40 28 43 26 45L22 51z'),
      shape('accent', 'M15 51L23 49.5L25.5 56L16 58.5z'),
    ),
    shape('body', 'M54 38L53 43L42 45C37 50 41 57 45 61C48 67 50 72 50 78H70C70 72 72 67 75 61C79 57 83 50 78 45L67 43L66 38z'),
    mirrored(patch('shade', 'M45 60C50 64 56 63 60 60V64C56 66 53 66 52 66L54 77H50.5C50 71 48 66 45 60z', 0.6), stroke('line', 'M46 59C50 63 57 63 60 59M54.5 66q3 2 5.5 0M55 70.5q2.5 2 5 0', 0.7, 0.7)),
    limb('shade', [[68, 79, 5], [80, 78, 6], [90, 84, 5], [101, 80, 0]]),
    shape('shade', 'M48 74Q60 78 72 74L73 81Q60 86 47 81z'), shape('accent', disc(60, 80, 3.5)),
    shape('accent', 'M48 44Q60 52 72 44Q70 55 60 57Q50 55 48 44z'),
    mirrored(shape('body', 'M52 29L43 24L47 34L52 36z'), stroke('accent', disc(48, 37.5, 2.5), 1.2)),
    shape('body', 'M50 24V34C51 41 56 45 60 45C64 45 69 41 70 34V24z'),
    shape('line', 'M56 42.5Q60 44 64 42.5C64 48 60 49 62 54C57 52 56 47 56 42.5z'),
    mirrored(shape('eye', 'M52 29.5L58.5 32C56 35 52.5 33.5 52 29.5z'), patch('line', 'M60 36.5C57 36 55 39 51 36.5C52 41 57 40.5 60 38.5z')),
    feather('accent', [60, 18], [67, 1], 4, -3),
    shape('light', 'M49 28C41 22 47 10 60 10C73 10 79 22 71 28Q60 24 49 28z'),
    stroke('line', 'M48 24Q60 22 68 12M47 19Q56 18 62 10.5M72 24Q66 23 61 20M73 19Q69 18 65 16', 0.7, 0.6),
    shape('accent', 'M60 16l4.5 6-4.5 6-4.5-6z'), patch('eye', sparkle(60, 22, 3.5)),
  ].join('');
}

export const DRAWINGS: Record<Form, () => string> = { phoenix, leviathan, griffin, behemoth, djinn };
