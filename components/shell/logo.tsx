/** Two cards, the front one bearing a keyhole: the door of the parlour. */
export function Logo({ className = 'size-9' }: { className?: string }) {
  return (
    <svg viewBox="0 0 64 64" aria-hidden className={className}>
      <rect width={64} height={64} rx={15} className="fill-felt" />
      <rect x={13} y={14} width={27} height={37} rx={4} transform="rotate(-13 26 33)" className="fill-brass" />
      <g transform="rotate(9 37 32)">
        <rect x={23} y={12} width={28} height={39} rx={4} className="fill-paper stroke-felt" strokeWidth={1.5} />
        <path d="M37 21a5.5 5.5 0 0 1 2.8 10.2L42 42H32l2.2-10.8A5.5 5.5 0 0 1 37 21z" className="fill-ink" />
      </g>
    </svg>
  );
}
