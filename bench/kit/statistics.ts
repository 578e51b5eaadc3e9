import { at } from '@/lib/engine/list';

export function percentile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.floor(share * (values.length - 1)),
  );
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const rounded = (value: number, digits = 2): number => Number(value.toFixed(digits));
