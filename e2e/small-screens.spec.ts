import sharp from 'sharp';
import { button } from './support/applicant';
import { createCase, createCaseWith, openCaseAs, openStatusSheet } from './support/cases';
import { expect, logIn, test, visit } from './support/fixtures';
import { pdf } from './support/sample-files';

/** As Safari does: the page keeps its size, and only the part that is seen shrinks and moves. */
function coverWithKeyboard(page, view) {
  return page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      Object.defineProperty(visualViewport, key, { value, configurable: true });
    visualViewport.dispatchEvent(new Event('resize'));
  }, view);
}

const edgesOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

/** As Android does, whatever the unit of the size. */
function doubleText(page) {
  return page.evaluate(() => {
    const sizes = [...document.body.querySelectorAll('*')].map((element) => [
      element,
      parseFloat(getComputedStyle(element).fontSize),
    ]);
    for (const [element, size] of sizes) element.style.fontSize = `${size * 2}px`;
  });
}

test('a sheet and its focused field stay above a keyboard that covers the page', async ({ page, request }) => {
  await openCaseAs(page, 'master', (await createCase(request)).id);
  const sheet = await openStatusSheet(page);
  await sheet.getByLabel('Comment').focus();
  for (const offsetTop of [0, 120]) {
    await coverWithKeyboard(page, { height: 400, offsetTop });
    const { top, bottom } = await edgesOf(sheet);
    expect([top >= offsetTop, bottom]).toEqual([true, offsetTop + 400]);
    const field = await edgesOf(sheet.getByLabel('Comment'));
    expect([field.top > top, Math.floor(field.bottom) <= bottom]).toEqual([true, true]);
  }
  for (const withoutKeyboard of [
    { height: 422, scale: 2 },
    { height: 844, scale: 1, offsetTop: 0 },
  ]) {
    await coverWithKeyboard(page, withoutKeyboard);
    expect((await edgesOf(sheet)).bottom).toBe(844);
  }
});

test('a pull cannot reload a page', async ({ page }) => {
  await visit(page, '/portal');
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'contain');
});

test("at doubled text the tabs' labels stay apart, and a customer's menu is on screen", async ({ page }) => {
  await logIn(page.request, 'master');
  await visit(page, '/portal/customer-profile');
  await doubleText(page);
  const labels = await page
    .getByRole('navigation')
    .getByText(/^(Perf|Appl|User|My|More)/)
    .all();
  const edges = await Promise.all(labels.map(edgesOf));
  expect(edges.slice(1).map(({ left }, index) => left >= edges[index].right)).toEqual([true, true, true, true]);
  expect([edges[0].left >= 0, edges[4].right <= 390]).toEqual([true, true]);
  expect((await edgesOf(button(page, 'Download or erase').first())).right).toBeLessThan(390);
});

test('a table that is cut shows a shadow, until it is scrolled to its end', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 844 });
  await logIn(page.request, 'master');
  await visit(page, '/portal/dashboard/reports');
  await button(page.getByRole('region', { name: 'Agents' }), 'Show table').click();
  const table = page.getByRole('region', { name: 'Agents, as a table' });
  // By its top: the users that other tests add make it taller than the screen.
  await table.evaluate((element) => element.scrollIntoView({ block: 'start' }));
  async function lightAtEdge() {
    const { right, top } = await edgesOf(table);
    return (
      await sharp(await page.screenshot({ clip: { x: right - 2, y: top + 2, width: 1, height: 1 } }))
        .raw()
        .toBuffer()
    )[0];
  }
  expect(await lightAtEdge()).toBeLessThan(200);
  await table.evaluate((element) => element.scrollTo(element.scrollWidth, 0));
  await expect.poll(lightAtEdge).toBe(255);
});

test("a file's name never breaks inside its extension", async ({ page, request }) => {
  const names = Array.from({ length: 8 }, (_, index) => `${'statement0123456'.slice(0, 9 + index)}.pdf`);
  const { id } = await createCaseWith(request, {
    bank_statement: names.map((name) => pdf(name, { userPassword: name })),
  });
  await openCaseAs(page, 'master', id);
  const lines = await page
    .getByText('.pdf', { exact: true })
    .evaluateAll((parts) => parts.map((part) => part.getClientRects().length));
  expect(lines).toEqual(names.map(() => 1));
});
