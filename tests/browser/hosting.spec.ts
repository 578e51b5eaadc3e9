import { expect, test } from '@playwright/test';

test('the home page is served', async ({ page }) => {
  expect((await page.goto('/'))?.status()).toBe(200);
});
