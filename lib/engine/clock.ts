/** Ties match time to the wall clock. */
export interface Clock {
  /** The wall time at which match time would have been 0, had there been no pause. */
  origin: number;
  pausedAt: number | null;
}

export const matchTime = (clock: Clock, wall: number): number => clock.pausedAt ?? wall - clock.origin;
