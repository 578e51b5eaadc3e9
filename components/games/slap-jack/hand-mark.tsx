const PALM = 'M28 52h46v16c0 14-8 24-22 24S33 86 28 76z';
const FINGERS = 'M35 58L30 20M47 54L47 11M58 55L64 16M68 60L80 31M38 80L14 56';

/** An open hand, filled with the colour of the text. */
export function HandMark({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden className={className} strokeLinecap="round" strokeLinejoin="round">
      <g className="stroke-ink">
        <path d={FINGERS} strokeWidth={18} />
        <path d={PALM} strokeWidth={7} />
      </g>
      <path d={FINGERS} strokeWidth={11} stroke="currentColor" />
      <path d={PALM} fill="currentColor" />
    </svg>
  );
}
