export interface Probe {
  /** When each frame began, from the first on which the board showed. */
  frames: number[];
  /** For each input that changed the board, the milliseconds from its timestamp to the end of the frame that showed it. */
  inputs: number[];
}

/** Runs in the page, before its own scripts. `inputType` is the event that a game acts on. */
export function installProbe(inputType: string): void {
  const probe: Probe = { frames: [], inputs: [] };
  Object.assign(window, { probe });
  let pressedAt: number | null = null;
  let changed = false;

  addEventListener(inputType, ({ timeStamp }) => ([pressedAt, changed] = [pressedAt ?? timeStamp, false]), true);
  new MutationObserver((records) => {
    changed ||= records.some(({ target }) => target.parentElement?.closest('[data-board]'));
  }).observe(document, { attributes: true, childList: true, characterData: true, subtree: true });
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...args: []) {
    changed = true;
    stroke.apply(this, args as never);
  };

  // A message posted during a frame is handled once that frame has been painted.
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data }) => probe.inputs.push(performance.now() - data);
  requestAnimationFrame(function frame(time) {
    if (probe.frames.length || document.querySelector('[data-board]')) probe.frames.push(time);
    if (pressedAt !== null && changed) {
      painted.port2.postMessage(pressedAt);
      pressedAt = null;
    }
    requestAnimationFrame(frame);
  });
}
