import type { ReactNode } from 'react';
import type { Suit } from '@/lib/games/cards';
import { Pip } from './suit-mark';

export type CourtRank = 'J' | 'Q' | 'K';

const GOLD = '#e8b445';
const LINEN = '#fffdf6';
const OUTLINE = '#2a2326';

interface Dress {
  /** The robe is in the suit's ink; this is the colour set against it. */
  trim: string;
  hair: string;
  skin: string;
}

const DRESS: Record<Suit, Dress> = {
  S: { trim: '#3f72ad', hair: '#d9d5cf', skin: '#f6d9bb' },
  H: { trim: '#27497c', hair: '#d8953a', skin: '#f9dfc6' },
  D: { trim: '#1f7a6c', hair: '#8f4a26', skin: '#efc59c' },
  C: { trim: '#c23a3a', hair: '#4d3830', skin: '#d9a577' },
};

function Face({ skin }: Dress) {
  return (
    <>
      <path d="M45.5 42v8q4.5 5 9 0v-8z" fill={skin} />
      <path d="M40.5 25h19v9c0 7-5 11.5-9.5 11.5S40.5 41 40.5 34z" fill={skin} />
      <path d="M43.2 30.3q2-1.4 4.2-.3M56.8 30.3q-2-1.4-4.2-.3M50.3 32.5l-1.3 4.5h2" fill="none" />
      <path d="M45.4 32.6v.5M54.6 32.6v.5" strokeWidth={2} />
    </>
  );
}

const Robe = () => <path d="M15 70c1-13 13-17 27-21h16c14 4 26 8 27 21" fill="currentColor" />;

const Studs = ({ d, colour = GOLD, size = 2 }: { d: string; colour?: string; size?: number }) => (
  <path d={d} fill="none" stroke={colour} strokeWidth={size} strokeDasharray={`0 ${size * 1.9}`} />
);

const FIGURES: Record<CourtRank, (dress: Dress) => ReactNode> = {
  K: (dress) => (
    <>
      <path d="M76.5 52V19l2.5-6 2.5 6v33z" fill="#dfe5ea" />
      <path d="M79 20v28" strokeWidth={0.5} />
      <Robe />
      <path d="M41 50h18l-2 20H43z" fill={dress.trim} />
      <path d="M42 48l-11 4q3 11 6 18h8zM58 48l11 4q-3 11-6 18h-8z" fill={LINEN} />
      <path d="M36 54.5v2M39.5 59v2M40.5 65.5v2M64 54.5v2M60.5 59v2M59.5 65.5v2" strokeWidth={1.3} />
      <path d="M40 24c-5 7-2 12-5 17 0 5 6 6 8 3h14c2 3 8 2 8-3-3-5 0-10-5-17z" fill={dress.hair} />
      <Face {...dress} />
      <path
        d="M40.5 35c2 4 5 5 9.5 3.5 4.5 1.5 7.5.5 9.5-3.5 1.5 10-3 17-9.5 21-6.5-4-11-11-9.5-21z"
        fill={dress.hair}
      />
      <path d="M44 41.5q4 .8 6-2 2 2.8 6 2M48.3 43.5h3.4M47 47l1 3M53 47l-1 3" fill="none" />
      <path d="M39 23c0-13 22-13 22 0z" fill="currentColor" />
      <path d="M39 26l-3.5-13.5 8.5 7L50 9.5l6 10 8.5-7L61 26z" fill={GOLD} />
      <path d="M38.5 23h23v4h-23z" fill={dress.trim} />
      <Studs d="M42.4 25h16" colour={LINEN} />
      <path d="M72 47.5h14v3.2H72zM77.3 50.7h3.4V62h-3.4z" fill={GOLD} />
      <rect x={75} y={52.5} width={8} height={6.5} rx={3} fill={dress.skin} />
    </>
  ),
  Q: (dress) => (
    <>
      <path d="M50 19c-13 0-14 11-14 18 0 6-5 9-4 17h36c1-8-4-11-4-17 0-7-1-18-14-18z" fill={dress.hair} />
      <Robe />
      <path d="M37 51l7 19h12l7-19z" fill={dress.trim} />
      <path d="M42 48.5l-9 3L42 70h4l-7-16q11 11 22 0l-7 16h4l9-18.5-9-3z" fill={GOLD} />
      <path d="M45 47l-5 3.5q10 13 20 0L55 47z" fill={dress.skin} />
      <Face {...dress} />
      <Studs d="M44.3 49.5q5.7 6.5 11.6 0" colour={LINEN} size={1.8} />
      <path d="M50 24c-2 4-6 5-10 8-1-5 0-9 3-10h14c3 1 4 5 3 10-4-3-8-4-10-8z" fill={dress.hair} />
      <path d="M47.2 40.2q1.7-1.3 2.8-.5 1.1-.8 2.8.5-2.8 3.2-5.6 0z" fill="#bd2230" stroke="none" />
      <path d="M40.5 24L38 15q5 4 7 3 3-1 5-6 2 5 5 6 2 1 7-3l-2.5 9q-9.5-3.5-19 0z" fill={GOLD} />
      <path d="M37.8 13.8h0M50 10.8h0M62.2 13.8h0M50 19h0" stroke={dress.trim} strokeWidth={3.2} />
      <path d="M78 58q-1-12 1-22" fill="none" />
      <path d="M78 49q0-7 7-7 0 6-7 7zM77.8 46q-5-1-5.5-6 5.5.5 5.5 6z" fill="#4f9160" />
      <path d="M79 37c-6 0-7-6-6-12l3.5 2.5L79 22l2.5 5.5L85 25c1 6 0 12-6 12z" fill="#d2454b" />
      <rect x={74.5} y={54} width={7} height={6} rx={3} fill={dress.skin} />
    </>
  ),
  J: (dress) => (
    <>
      <path d="M77.8 60V26h2.4v34z" fill={GOLD} />
      <path d="M79 11c5 7 5 11 0 16-5-5-5-9 0-16z" fill="#dfe5ea" />
      <path d="M80.2 30H89l-3 3.5 3 3.5h-8.8z" fill={dress.trim} />
      <Robe />
      <path d="M37 50.5h26V70H37z" fill={GOLD} />
      <path d="M42 50h16v20H42z" fill={dress.trim} />
      <Studs d="M50 59v9" />
      <path d="M39 24c-3 7-2 11-3 16 1 4 5 4 7 2h14c2 2 6 2 7-2-1-5 0-9-3-16z" fill={dress.hair} />
      <Face {...dress} />
      <path d="M44 46.5l6 4.5-6 6-6-6.5zM56 46.5L50 51l6 6 6-6.5z" fill={LINEN} />
      <path d="M47.3 40.2q2.7 1.7 5.4 0" fill="none" />
      <path d="M55 20c1-8 8-11 17-10-2 7-8 11-17 10z" fill={LINEN} />
      <path d="M39 25c-9-4-3-11 8-11 12 0 21 5 14 11z" fill="currentColor" />
      <path d="M38.5 23.5q11.5-3 23 0v4q-11.5-3-23 0z" fill={GOLD} />
      <path d="M57 20.5q5-6 11-8.5" fill="none" strokeWidth={0.5} />
      <rect x={75} y={52.5} width={8} height={6.5} rx={3} fill={dress.skin} />
    </>
  ),
};

/** A double-ended figure in a frame that steps round the two indices. */
export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const half = (
    <>
      {FIGURES[rank](DRESS[suit])}
      <Pip suit={suit} x={27} y={62.5} size={8} fill={GOLD} />
    </>
  );
  return (
    <g stroke={OUTLINE} strokeWidth={0.8} strokeLinejoin="round" strokeLinecap="round">
      <path
        d="M33 7h56q4 0 4 4v66q0 4-4 4H75q-4 0-4 4v44q0 4-4 4H11q-4 0-4-4V63q0-4 4-4h14q4 0 4-4V11q0-4 4-4z"
        fill="#f6e9c6"
        stroke="#c9a24e"
      />
      {half}
      <g transform="rotate(180 50 70)">{half}</g>
      <rect x={14} y={67.5} width={72} height={5} rx={2.5} fill={GOLD} />
      <Studs d="M19.6 70h62" colour={DRESS[suit].trim} />
    </g>
  );
}
