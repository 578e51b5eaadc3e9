import { useEffect, useState, useSyncExternalStore } from 'react';

function onAddressChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Part of the page's address; `null` in the exported HTML, which serves many addresses. */
export const useAddress = (part: 'pathname' | 'hash'): string | null =>
  useSyncExternalStore(
    onAddressChange,
    () => location[part],
    () => null,
  );

/** State for the time that a page takes to leave. The back button may restore the page as it was, which resets it. */
export function useUntilReturn<Value>(idle: Value) {
  const [value, setValue] = useState(idle);
  useEffect(() => {
    const reset = ({ persisted }: PageTransitionEvent) => persisted && setValue(idle);
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, [idle]);
  return [value, setValue] as const;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** Calls back each time that the page is hidden or shown. */
export function useVisibility(listener: (visible: boolean) => void): void {
  useEffect(() => {
    const notify = () => listener(!document.hidden);
    document.addEventListener('visibilitychange', notify);
    return () => document.removeEventListener('visibilitychange', notify);
  }, [listener]);
}

/** Keeps the screen on. A browser drops the lock whenever the page is hidden, and may refuse it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | null = null;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

/** Publishes the part of the page that an on-screen keyboard leaves in sight, as two CSS variables. */
export function followViewport(): () => void {
  const viewport = window.visualViewport;
  const following = new AbortController();
  const publish = () => {
    const { style } = document.documentElement;
    const unzoomed = viewport?.scale === 1;
    style.setProperty('--viewport-height', unzoomed ? `${viewport.height}px` : null);
    style.setProperty('--viewport-top', unzoomed ? `${viewport.offsetTop}px` : null);
  };
  for (const type of ['resize', 'scroll']) viewport?.addEventListener(type, publish, { signal: following.signal });
  return () => following.abort();
}

/** The clipboard API is missing on a plain-http address, where a selection can still be copied. */
export async function copyText(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand('copy');
  }
}

/** True when nothing has the focus, on a device with keys. A touch screen would only be left with a stray focus ring. */
export const focusIsFree = (): boolean =>
  document.activeElement === document.body && !matchMedia('(pointer: coarse)').matches;

const LATEST_PAINT_MS = 100;

/** Resolves once the next frame has been painted, or soon in any case: a tab that has just been hidden paints none. */
export async function afterPaint(): Promise<void> {
  const nothing = new Animation(new KeyframeEffect(document.head, null, 1));
  nothing.play();
  await Promise.race([nothing.ready, new Promise((resolve) => setTimeout(resolve, LATEST_PAINT_MS))]);
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((resolve) => (port1.onmessage = resolve));
}

const IDLE_MS = 400;

/** An effect that waits until the page is in use before it loads anything. `start` may give its own clean-up. */
export function whenIdle(start: () => Promise<(() => void) | undefined>): () => void {
  let started: ReturnType<typeof start> | undefined;
  const timer = setTimeout(() => (started = start()), IDLE_MS);
  return () => {
    clearTimeout(timer);
    void started?.then((stop) => stop?.());
  };
}
