import { applyThroughForm, control, DEMO_LINK, readCase } from './support/applicant';
import { expect, test, visit } from './support/fixtures';

test('a pasted line break shows at once, and typing goes on where it was', async ({ page }) => {
  await visit(page, DEMO_LINK);
  for (const [name, gap] of [
    ['customer_home_address', '\n'],
    ['customer_name', ' '],
  ]) {
    for (const lineBreak of '\v\f\u0085\u2028\u2029\n') {
      await control(page, name).fill('Melur');
      await page.keyboard.press('Home');
      await page.keyboard.insertText(`No 7${lineBreak}2`);
      await page.keyboard.type(' Jalan ');
      await expect(control(page, name)).toHaveValue(`No 7${gap}2 Jalan Melur`);
    }
  }
});

test('answers pasted from Word and WhatsApp arrive as they looked', async ({ page, apiAs }) => {
  const pasted = { customer_phone: '+60\ufe0d12-555 0101', customer_home_address: 'No 7\v2 Jalan Melur' };
  const id = await applyThroughForm(page, DEMO_LINK, pasted);
  expect(await readCase(await apiAs('master'), id)).toMatchObject({
    customer_phone: '+60125550101',
    customer_home_address: 'No 7\n2 Jalan Melur',
  });
});
