import { expect, test } from 'vitest';
import { standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import { chinese } from '../languages/zh';
import { noticeOf } from './invitation';

const firm = { name: 'Amanah Advisory', phone: '+60321610000', email: 'hello@amanah.test' };

test('the standard notice can be shown in more languages', () => {
  const notice = noticeOf({ ...firm, privacy_notice: { version: 1, ...standardPrivacyNotice(firm) } });
  expect(notice.standard).toEqual({ name: 'Amanah Advisory', contact: '03-2161 0000, hello@amanah.test' });
});

test('the notice has a number only where the backend keeps its versions', () => {
  const business = { ...firm, privacy_notice: { version: 1, ...standardPrivacyNotice(firm) } };
  expect(noticeOf({ ...business, version: 4 }).version).toBe(1);
  expect(noticeOf(business).version).toBeUndefined();
});

test("a business's own notice is shown as it is, and alone", () => {
  const privacy_notice = { version: 2, en: 'Our own words', ms: 'Kata-kata kami' };
  expect(noticeOf({ ...firm, privacy_notice })).toEqual(privacy_notice);
});

test('a backend without a notice gets the standard one', () => {
  expect(noticeOf(undefined)).toEqual({
    en: expect.stringMatching(/^Your loan advisory firm collects/),
    ms: expect.stringMatching(/^Firma penasihat pinjaman anda mengumpul/),
    standard: {},
  });
});

test.each([
  [standardPrivacyNotice(firm).en, ['another organisation', 'protection officer', 'outside Malaysia', '72 hours']],
  [standardPrivacyNotice(firm).ms, ['organisasi lain', 'pegawai perlindungan data', 'di luar Malaysia', '72 jam']],
  [chinese.extraNotice.text, ['另一机构', '资料保护官', '马来西亚境外', '72小时']],
])('language %# of the standard notice covers portability, the officer, transfer and a breach', (text, phrases) => {
  for (const phrase of phrases) expect(text).toContain(phrase);
});
