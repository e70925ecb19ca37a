import { createCase, moveCase, ownIc } from './cases';
import { expect, visit } from './fixtures';
import { dataOf } from './team';

export const linkOf = async (request, id) =>
  (await dataOf(request.post(`/api/loans/${id}/tracking-link`, { data: {} }))).url;

/** A case of the demo's agent at this status, with its IC and its link. */
export async function caseAt(master, status, overrides) {
  const ic = ownIc();
  const { id, name } = await createCase(master, { customer_id_card_no: ic, ...overrides });
  if (status !== 'new') await moveCase(master, id, status);
  return { id, name, ic, link: await linkOf(master, id) };
}

export async function enterIc(phone, ic) {
  await phone.locator('input[name=ic]').fill(ic);
  await phone.locator('form:has(input[name=ic]) button[type=submit]').click();
}

export async function openPapers(phone, { link, ic }) {
  await visit(phone, link);
  await enterIc(phone, ic);
  await expect(phone.locator('input[name=ic]')).toBeHidden();
}

/** With real touches, which must not scroll the page. */
export async function signByFinger(phone) {
  const pad = phone.getByRole('application');
  await pad.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await pad.boundingBox();
  const touch = await phone.context().newCDPSession(phone);
  for (let step = 0; step <= 24; step++) {
    const point = { x: x + width * (0.15 + step * 0.028), y: y + height * (0.5 + 0.3 * Math.sin(step)) };
    await touch.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints: [point] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect((await pad.boundingBox()).y).toBe(y);
}

export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  if (process.env.SCREENSHOTS) await download.saveAs(`${process.env.SCREENSHOTS}/${download.suggestedFilename()}`);
  return bytes;
}
