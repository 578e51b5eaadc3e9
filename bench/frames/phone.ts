import type { Browser, CDPSession, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { onNewDocument } from '../kit/chromium';
import { installProbe, type Probe } from './probe';
import { Trace, TRACE_CATEGORIES, type TraceEvent } from './trace';

export const FRAME_MS = 1000 / 60;
const CPU_SLOWDOWN = 4;
/** How long a finger stays down in a tap. */
const TAP_MS = 80;

declare const probe: Probe;

/** A slow phone, and a finger. It uses no locator, since Playwright's would add listeners of their own to each touch. */
export class Phone {
  private constructor(
    private readonly browser: Browser,
    readonly page: Page,
    private readonly device: CDPSession,
  ) {}

  /** `input` is the event to time. */
  static async open(browser: Browser, input: string): Promise<Phone> {
    const page = await browser.newPage({
      locale: 'en',
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      serviceWorkers: 'block',
    });
    await onNewDocument(page, installProbe, input);
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    return new Phone(browser, page, device);
  }

  find = (selector: string) => this.page.evaluate((selector) => probe.find(selector), selector);
  mark = (name: string) => this.page.evaluate((name) => void performance.mark(name), name);

  /** Taps what the selector offers, once a person would have seen it. */
  async tap(selector: string): Promise<void> {
    await this.find(selector);
    await sleep(400);
    const { x, y } = await this.find(selector);
    await sleep(100);
    await this.touch('mousePressed', x + 20, y + 20);
    await sleep(TAP_MS);
    await this.touch('mouseReleased', x + 20, y + 20);
    await sleep(600);
  }

  /** Fills a box with a finger that reports once a frame. */
  async scribble({ x, y, width, height }: DOMRect, ms: number): Promise<void> {
    const began = performance.now();
    for (let n = 0, share = 0; share < 1; n++, share = (performance.now() - began) / ms) {
      const [across, down] = [0.5 + 0.4 * Math.sin(n / 1.5), 0.1 + 0.8 * share];
      await Promise.all([
        this.touch(n ? 'mouseMoved' : 'mousePressed', x + width * across, y + height * down),
        sleep(FRAME_MS - 1),
      ]);
    }
  }

  /** Traces the page through whatever `use` does with it, and closes it. */
  async trace(use: () => Promise<void>): Promise<Trace> {
    await this.browser.startTracing(undefined, { categories: TRACE_CATEGORIES });
    await use();
    await this.page.evaluate(() => probe.markInputs());
    const { traceEvents } = JSON.parse(String(await this.browser.stopTracing())) as { traceEvents: TraceEvent[] };
    await this.page.close();
    return new Trace(traceEvents);
  }

  /** Unlike `Input.dispatchTouchEvent`, this does not wait for the page, so a slow one is sent as much as a fast one. */
  private async touch(type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', x: number, y: number): Promise<void> {
    if (type === 'mousePressed') await this.device.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
    await this.device.send('Input.emulateTouchFromMouseEvent', {
      type,
      x: Math.round(x),
      y: Math.round(y),
      button: 'left',
    });
  }
}
