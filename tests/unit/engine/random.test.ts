import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { hash } from '@/lib/engine/hash';
import { range } from '@/lib/engine/list';
import { botKey, dealKey, Random } from '@/lib/engine/random';

const key = hash('a key');

test("a stream is ChaCha20's, as OpenSSL computes it, across refills", () => {
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(7, 4);
  const bytes = createCipheriv('chacha20', Buffer.from(key, 'hex'), counterAndNonce).update(Buffer.alloc(800));
  const random = new Random(key, 7);
  expect(range(200).map(() => random.int(2 ** 32))).toEqual(range(200).map((n) => bytes.readUInt32LE(n * 4)));
});

test('every order of a shuffle is as likely as the next', () => {
  const random = new Random(key);
  const counts = new Map<string, number>();
  for (let n = 0; n < 24_000; n++) {
    const order = random.shuffle([1, 2, 3, 4]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});

test('a bound that does not divide 2³² favours no part of its range', () => {
  const random = new Random(key);
  const low = range(6000).filter(() => random.int(3 * 2 ** 30) < 2 ** 30).length;
  expect(low / 6000).toBeCloseTo(1 / 3, 1);
});

test("the seed and each nonce change the deal's key, and the bots have another", () => {
  const keys = [dealKey('s', ['a', 'b']), dealKey('t', ['a', 'b']), dealKey('s', ['c', 'b']), dealKey('s', ['a', 'c'])];
  expect(new Set([...keys, botKey(keys[0])]).size).toBe(5);
});

test('a draw from nothing throws', () => {
  expect(() => new Random(key).pick([])).toThrow(RangeError);
});
