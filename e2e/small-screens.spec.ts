import sharp from 'sharp';
import { button } from './support/applicant';
import { createCase, createCaseWith, openCaseAs, openStatusSheet } from './support/cases';
import { card, openDeskAs } from './support/desk';
import { expect, logIn, test, toast, visit } from './support/fixtures';
import { pdf } from './support/sample-files';
import { dataOf } from './support/team';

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

test("a toast stands above a sheet's fields and buttons, also in what a keyboard leaves", async ({ page, request }) => {
  await openCaseAs(page, 'master', (await createCase(request)).id);
  await page.route('**/update-status', (route) => route.fulfill({ status: 403, json: { code: 'forbidden' } }));
  const sheet = await openStatusSheet(page);
  await sheet.getByRole('radio', { name: 'Submit To HQ' }).check();
  // The toast stays for as long as the clock stands.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  await button(sheet, 'Update Status').click();
  await expect(toast(page)).toBeVisible();
  for (const view of [
    { height: 844, offsetTop: 0 },
    { height: 400, offsetTop: 120 },
  ]) {
    await coverWithKeyboard(page, view);
    const { top, bottom } = await edgesOf(toast(page).locator('p'));
    expect(top).toBeGreaterThanOrEqual(view.offsetTop);
    expect(bottom).toBeLessThanOrEqual((await edgesOf(sheet.locator('[data-scroller]'))).top);
  }
});

/** The lines of an element's text as they are seen, without what is cut off at its left edge. */
function linesOf(locator) {
  return locator.evaluate((element) => {
    const lines = new Map();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const edge = (text.parentElement.closest('.overflow-hidden') ?? element).getBoundingClientRect().left;
      for (let index = 0; index < text.length; index++) {
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const { top, right, width } = range.getBoundingClientRect();
        if (width > 0 && right > edge) lines.set(top, (lines.get(top) ?? '') + text.data[index]);
      }
    }
    return [...lines.values()].map((line) => line.trim());
  });
}

test('at no width does a line end in "RM", or begin or end with a dot', async ({ page, apiAs }) => {
  const master = await apiAs('master');
  const { id } = await createCase(master);
  const submission = { bank: 'Bank Rakyat', amount_asked: '85000', reference: 'PL-2026-001234' };
  await dataOf(master.post(`/api/loans/${id}/submissions`, { data: submission }));
  await dataOf(master.post(`/api/loans/${id}/payments`, { data: { amount: '1200' } }));

  async function expectGoodBreaks(locator, part) {
    await expect(locator).toContainText(part);
    for (let width = 320; width <= 420; width += 10) {
      await page.setViewportSize({ width, height: 844 });
      const lines = await linesOf(locator);
      expect(lines.join()).toContain(part);
      expect(lines.filter((line) => /^·|·$|RM$/.test(line))).toEqual([]);
    }
  }
  await openDeskAs(page, 'master', id);
  await expectGoodBreaks(card(page, 'Banks'), 'RM 85,000.00');
  await visit(page, `/portal/application/edit/${id}`);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expectGoodBreaks(page.getByRole('list', { name: 'Log' }), 'RM 1,200.00');
});
