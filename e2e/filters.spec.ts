import { businessDay } from '../lib/domain/business-time';
import { addDays } from '../lib/domain/calendar';
import { button } from './support/applicant';
import { caseRows, createCase } from './support/cases';
import { expect, logIn, test, visit } from './support/fixtures';
import { expectGoodLooks } from './support/looks';

const filterOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

test.beforeEach(({ page }) => logIn(page.request, 'master'));

test('stored filters are all on screen, and Clear all leaves the search', async ({ page, request }) => {
  const { name } = await createCase(request);
  await page.setViewportSize({ width: 320, height: 640 });
  await visit(
    page,
    '/portal/application?status_group=pending&attention=1&branch=1&date_from=2026-01-05&date_to=2026-01-06',
  );
  await expect(button(page, 'Clear all')).toBeVisible();
  await visit(page, '/portal/application');
  await page.getByRole('searchbox').fill(name);
  await expect.poll(() => filterOf(page).search).toBe(name);
  await expect(page.getByText('No cases found')).toBeVisible();
  for (const shown of ['Pending', 'Needs attention', 'Clear branch', 'From 5 Jan 2026', 'To 6 Jan 2026', 'Clear all']) {
    await expect(button(page, shown)).toBeInViewport({ ratio: 1 });
  }
  await expectGoodLooks(page, 'filters-in-force');

  await button(page, 'Clear all').click();
  await expect(caseRows(page)).toHaveText([new RegExp(name)]);
  await expect.poll(() => filterOf(page)).toEqual({ search: name });
  await expect(button(page, 'Clear all')).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Filters' })).toBeFocused();
});

test('the date pickers offer this month and the last, and the focus follows the chip', async ({ page }) => {
  const today = businessDay(Date.now(), 'Asia/Kuala_Lumpur');
  const first = `${today.slice(0, 8)}01`;
  await visit(page, '/portal/dashboard');
  await button(page, 'Start date').click();
  await expect(page.locator('[data-today]')).toHaveAttribute('data-day', today);
  await expectGoodLooks(page, 'filter-calendar');
  await button(page, 'This month').click();
  await expect.poll(() => filterOf(page)).toEqual({ date_from: first, date_to: today });
  await expect(page.getByRole('button', { name: /^From 1 / })).toBeFocused();

  await page.getByRole('button', { name: /^To \d/ }).click();
  await button(page, 'Last month').click();
  const last = addDays(first, -1);
  await expect.poll(() => filterOf(page)).toEqual({ date_from: `${last.slice(0, 8)}01`, date_to: last });
});

test('reversed dates in a link can be swapped, on every screen that has dates', async ({ page }) => {
  for (const screen of [
    'application',
    'my-cases',
    'customer-profile',
    'dashboard',
    'dashboard/reports',
    'profile/firm/access-trail',
  ]) {
    await visit(page, `/portal/${screen}?date_from=2026-05-02&date_to=2026-05-01`);
    await expect(page.getByText('The start date cannot be after the end date')).toBeVisible();
    await expect(button(page, 'Try again')).toHaveCount(0);
    await button(page, 'Swap the dates').click();
    await expect.poll(() => filterOf(page)).toEqual({ date_from: '2026-05-01', date_to: '2026-05-02' });
    await expect(page.getByText(/cannot be after|did not load/)).toHaveCount(0);
  }
});
