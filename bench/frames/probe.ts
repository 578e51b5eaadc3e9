export interface Probe {
  /** Marks are slow enough to count, so those of the inputs are made afterwards. */
  markInputs(): void;
  /** Resolves with the box of the first element to match, once there is one. */
  find(selector: string): Promise<DOMRect>;
}

/**
 * Runs in the page, before its own scripts, and marks the trace: `board` in the board's first frame, `input` at each
 * event of `inputType`, and `answer` in the first frame that changes the board after it. It asks for frames only while
 * an input waits for one, so that a page at rest stays at rest.
 */
export function installProbe(inputType: string): void {
  const watch = (seen: MutationCallback) => {
    const observer = new MutationObserver(seen);
    observer.observe(document, { attributes: true, childList: true, characterData: true, subtree: true });
    return observer;
  };
  const matched = (selector: string) =>
    new Promise<Element>((resolve) => {
      const look = () => {
        const found = document.querySelector(selector);
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = watch(look);
      look();
    });

  const timings: [input: number, answer: number][] = [];
  const probe: Probe = {
    markInputs() {
      for (const [input, answer] of timings) {
        performance.mark('input', { startTime: input });
        performance.mark('answer', { startTime: answer });
      }
    },
    find: async (selector) => (await matched(selector)).getBoundingClientRect().toJSON() as DOMRect,
  };
  Object.assign(window, { probe });
  void matched('[data-board]').then(() => requestAnimationFrame(() => performance.mark('board')));

  // A stroke is answered by the viewer's own ink alone.
  const inking = inputType === 'pointermove';
  let waiting = false;
  let changed = false;
  function timeFrom({ timeStamp }: Event) {
    if (waiting) return;
    [waiting, changed] = [true, false];
    const observer = inking
      ? null
      : watch((records) => {
          changed ||= records.some(({ target }) => target.parentElement?.closest('[data-board]'));
        });
    requestAnimationFrame(function frame() {
      if (!changed) return requestAnimationFrame(frame);
      waiting = false;
      observer?.disconnect();
      timings.push([timeStamp, performance.now()]);
    });
  }
  addEventListener(inputType, timeFrom, true);

  // Ink and scripted animations change the picture and not the document.
  const notice = <Target extends object>(prototype: Target, method: string, counts: (target: Target) => boolean) => {
    const original = Reflect.get(prototype, method) as (...args: unknown[]) => unknown;
    Reflect.set(prototype, method, function (this: Target, ...args: unknown[]) {
      changed ||= counts(this);
      return original.apply(this, args);
    });
  };
  if (inking) notice(CanvasRenderingContext2D.prototype, 'stroke', ({ canvas }) => !canvas.closest('[data-rival]'));
  else notice(Element.prototype, 'animate', () => true);
}
