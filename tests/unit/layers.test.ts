import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['lib/engine/x.ts', "export * from '@/lib/games';", 'no-restricted-imports'],
  ['lib/engine/x.ts', "export * from '../games';", 'no-restricted-imports'],
  ['lib/games/x/x.ts', "export * from 'node:crypto';", 'no-restricted-imports'],
  ['lib/games/x/x.ts', 'export const x = Math.random();', 'no-restricted-properties'],
  ['lib/games/x/x.ts', 'export const x = Date.now();', 'no-restricted-globals'],
  ['lib/protocol/x.ts', "export * from '@/lib/client/table';", 'no-restricted-imports'],
  ['functions/src/x.ts', "export * from '@/lib/client/table';", 'no-restricted-imports'],
  ['components/x.tsx', "export * from 'firebase/firestore';", 'no-restricted-imports'],
  ['components/x.tsx', 'export const Line = () => <p>Your turn</p>;', 'i18next/no-literal-string'],
  ['components/x.tsx', 'export const Line = () => <p aria-label="Your turn" />;', 'i18next/no-literal-string'],
])('the linter refuses, in %s: %s', async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
