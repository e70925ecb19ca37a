import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { openFirm } from '../../../testing/firm';

test('the profile prints Jawi, Thai and Gurmukhi, and warns only of what it cannot print', async () => {
  const { master, apply } = await openFirm();
  const names = { customer_name: 'سيتي امينه', mother_name: 'ਹਰਜੀਤ ਕੌਰ', emergency_contact_name: 'สมชาย' };
  const id = await apply(names);
  async function printed() {
    const { content } = await master.call('GET /loan/{id}/pdf', { params: { id } });
    return (await extractText(new Uint8Array(content), { mergePages: true })).text;
  }

  const whole = await printed();
  for (const name of Object.values(names)) expect(whole).toContain(name);
  expect(whole).not.toContain('\ufffd');

  await master.edit(id, { employment_company_name: '𠮷田 Sdn Bhd' });
  const marked = await printed();
  expect(marked).toContain('\ufffd田 Sdn Bhd');
  expect(marked).toContain('cannot be printed here (U+20BB7)');
});
