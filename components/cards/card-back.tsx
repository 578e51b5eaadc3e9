import { range } from '@/lib/engine/list';

const WINE = '#7c1f2e';
const GOLD = '#e8c77c';

/** Four-pointed stars, tip to tip. One path rather than a pattern, which would need an id on every card. */
const LATTICE = range(6)
  .flatMap((column) => range(9).map((row) => `M${17.5 + column * 13} ${11.5 + row * 13}`))
  .map((start) => `${start}q1 5.5 6.5 6.5-5.5 1-6.5 6.5-1-5.5-6.5-6.5 5.5-1 6.5-6.5z`)
  .join('');

const STAR = 'M50 55q2 13 15 15-13 2-15 15-2-13-15-15 13-2 15-15z';

export function CardBack() {
  return (
    <>
      <rect x={5} y={5} width={90} height={130} rx={5} fill={WINE} />
      <path d={LATTICE} fill="#a84450" />
      <g fill="none" stroke={GOLD}>
        <rect x={9} y={9} width={82} height={122} rx={2.5} />
        <circle cx={50} cy={70} r={22} fill={WINE} strokeWidth={1.6} />
        <circle cx={50} cy={70} r={18.5} strokeWidth={0.6} />
      </g>
      <path d={STAR} fill="#b9853a" transform="rotate(45 50 70)" />
      <path d={STAR} fill={GOLD} />
      <circle cx={50} cy={70} r={2.5} fill={WINE} />
    </>
  );
}
