import { readdirSync } from 'node:fs';
import { freePort } from '../scripts/free-port.mjs';
import { button } from './support/applicant';
import { expect, test, visit } from './support/fixtures';
import {
  apply,
  copyLink,
  expectFinishedCase,
  openFromApplications,
  setUp,
  setupLink,
  takeToFeesCollected,
} from './support/story';

test('the main story runs with another installation as the backend, and outlasts its restart', async ({
  page,
  browser,
  ownPortal,
  browserErrors,
}) => {
  const backPort = await freePort();
  const front = await ownPortal(['start'], { LOAN_API_URL: `http://127.0.0.1:${backPort}/backend` });
  const back = await ownPortal(['start'], { PORT: backPort, BACKEND_API: 'on', TRUST_PROXY: '1', APP_URL: front.url });

  await setUp(page, setupLink(back));
  const link = await copyLink(page);
  expect(link).toBe(`${front.url}/new-application/?ref=FaridHassan`);
  expect(await apply(browser, link)).toBe(1);
  await openFromApplications(page);
  await takeToFeesCollected(page);

  await back.stop();
  await visit(page, `${front.url}/portal/dashboard`);
  await expect(page.getByRole('heading')).toHaveText('This page did not load');
  // React reports that the server could not render the page, without the reason or the backend's address.
  await expect.poll(() => browserErrors).toEqual([expect.stringContaining('React error #441')]);
  browserErrors.pop();
  await back.start();
  await button(page, 'Try again').click();
  await expectFinishedCase(page);

  expect(readdirSync(front.dataDir)).toEqual(['session-secret']);
  expect(await front.command('doctor')).toEqual({
    status: 0,
    output: expect.stringContaining('LOAN_API_URL: another loan-portal'),
  });
});
