interface Painted {
  flip: number;
  at: number;
}

/** Times a slap from the frame that painted its card. Every time is on the page's monotonic clock. */
export class Stopwatch {
  private frames: Painted[] = [];

  painted(flip: number, at: number): void {
    if (this.frames[0]?.flip !== flip) this.frames = [{ flip, at }, ...this.frames.slice(0, 1)];
  }

  /** An input answers the card that was on screen when it was made, even if another has been painted since. */
  read(inputAt: number): { flip: number; reaction: number } | null {
    const frame = this.frames.find(({ at }) => at <= inputAt);
    return frame ? { flip: frame.flip, reaction: Math.round(inputAt - frame.at) } : null;
  }
}
