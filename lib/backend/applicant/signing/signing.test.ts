import { X509Certificate } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { startingAgreement } from '@/lib/domain/applicant/starting-agreement';
import { booksOf, clientOf, enableSigning } from '../../testing/billing';
import { openSharedFirm } from '../../testing/desk';
import { openFirm } from '../../testing/firm';
import { firmWithMail } from '../../testing/mail-server';
import { isIntact, pagesOf, sealReport, textOf } from '../../testing/poppler';
import { HOUR, MINUTE } from '../../testing/portal';

const firm = await openSharedFirm();
await enableSigning(firm);
const { master, agent } = firm;

async function sent(status = 'submitted', terms = { amount: '1400' }, office = firm, changes = undefined) {
  const id = await office.caseAt(status, changes);
  const books = booksOf(office.processor, id);
  expect((await books.send(terms)).status).toBe(200);
  const states = async () => (await books.read()).signing.agreements.map(({ state }) => state);
  return { id, books, states, client: await clientOf(office, id) };
}

async function signedPdf(client, phone = firm.applicant) {
  const [{ id }] = (await client.agreements()).signed;
  return (await phone.call('GET /tracking/{token}/agreements/{id}/pdf', client.at({ id }))).content;
}

test('a signature sets the fee, moves the case, and files a sealed PDF with its evidence', async () => {
  const { id, books, client } = await sent();
  expect((await books.read()).fees.agreed).toBeNull();
  const request = await client.signature({}, 'ms');
  const headers = {
    'user-agent': 'Mozilla/5.0 (Linux; Android 11) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36',
  };
  expect((await client.submit({ ...request, headers })).status).toBe(200);

  const record = await agent.read(id);
  expect(record).toMatchObject({ status: 'agreement_signed', agreement_was_signed: true, agreement: { length: 1 } });
  expect(record.comments[0].content).toBe('The applicant signed the agreement for RM 1,400.00.');
  expect((await agent.all('GET /notifications'))[0].data.message).toBe('The applicant signed the agreement');
  expect((await books.read()).fees).toMatchObject({ agreed: '1400.00', balance: '1400.00' });
  expect(await client.follow()).toMatchObject({ agreement: 'signed', language: 'ms' });

  const pdf = await signedPdf(client);
  expect((await agent.open(record.agreement[0])).answer.content).toEqual(pdf);
  const pages = pagesOf(pdf);
  expect(pages[0]).toMatch(/Teguh Advisory.*202601000123.*Nurul Izzah binti Hamid.*Fi perkhidmatan ialah RM 1,400\.00/);
  expect(pages.join()).not.toMatch(/[{}]/);
  for (const fact of [
    'Version 1, in Bahasa Melayu',
    request.body.fingerprint,
    '15 Jun 2026, 12:00',
    '203.0.113.7',
    'Chrome on Android',
    'Drawn',
    'Priya Nair',
    'no staff login',
  ]) {
    expect(pages.at(-1)).toContain(fact);
  }
  const certificate = new X509Certificate((await master.call('GET /seal-certificate')).content);
  expect(pages.at(-1)).toContain(certificate.fingerprint256.replaceAll(':', '').toLowerCase());
  expect(pdf.includes(certificate.raw.toString('hex'))).toBe(true);

  expect(isIntact(pdf), sealReport(pdf)).toBe(true);
  const altered = Buffer.from(pdf);
  altered[pdf.indexOf('stream') + 20] ^= 1;
  expect(sealReport(altered)).toContain('Digest Mismatch');
  expect(isIntact(Buffer.concat([pdf, Buffer.from('\n% added\n')]))).toBe(false);
});

test('a Chinese firm seals a long Chinese text, with a name that stays text', async () => {
  const own = await openFirm();
  await own.master.call('PUT /business', { body: { name: '德固 Advisory (Café)' } });
  await enableSigning(own, { ...startingAgreement, zh: `${'服务费为{fee}。'.repeat(400)}\n结束` });
  const { client } = await sent('new', { percent: '4.5' }, own, { customer_name: '陈美玲 {fee} /ByteRange' });
  await client.sign({ strokes: undefined, typed_name: '陈美玲' }, 'zh');
  const pdf = await signedPdf(client, own.applicant);
  expect(isIntact(pdf)).toBe(true);
  expect(textOf(pdf)).toContain('陈美玲 {fee} /ByteRange');
  expect(textOf(pdf).match(/4\.5%/g)).toHaveLength(401);
  expect(pagesOf(pdf).at(-1)).toContain('Typed');
});

test('from a browser with a staff login it is witnessed by that user', async () => {
  const { id, books } = await sent();
  const client = await clientOf(firm, id, agent);
  expect((await client.agreements()).witness_name).toBe('Siti Aminah');
  await client.sign();
  expect((await books.read()).signing.agreements[0].witness_name).toBe('Siti Aminah');
  expect(textOf(await signedPdf(client))).toContain('Siti Aminah, who was logged in');
});

test.each([
  ['new', 'agreement_signed'],
  ['pending_agreement_signed', 'agreement_signed'],
  ['pending_for_documents', 'agreement_signed'],
  ['agreement_signed_j', 'agreement_signed_j'],
  ['processing_under_bank', 'processing_under_bank'],
  ['loan_disbursed', 'loan_disbursed'],
])('signed at %s, a case stands at %s', async (from, to) => {
  const { id, client } = await sent(from);
  await client.sign();
  expect(await master.read(id)).toMatchObject({ status: to, agreement_was_signed: true });
});

test.each(['agreement_signed', 'processing_under_bank'])(
  'one that waits for documents after %s stays',
  async (earlier) => {
    const { id, client } = await sent(earlier);
    await master.move(id, 'pending_for_additional_documents', { comment: 'More' });
    await client.sign();
    expect((await master.read(id)).status).toBe('pending_for_additional_documents');
  },
);

test('a percentage follows the approved amount', async () => {
  const { id, books, client } = await sent('submitted', { percent: '4.5', payer: 'lender' });
  expect((await client.agreements()).to_sign.readings.en).toMatchObject({
    fee: '4.5% of the approved loan',
    payer: 'the lender',
  });
  await client.sign();
  await master.edit(id, { approved_loan_amount: '35000.50' });
  expect((await books.read()).fees).toMatchObject({ agreed: '1575.02', percent: '4.50', payer: 'lender' });
});

test('two devices at once give one signature and one file', async () => {
  const { id, client } = await sent();
  const request = await client.signature();
  const answers = await Promise.all([client.submit(request), client.submit(request)]);
  expect(answers.map(({ answer }) => answer.problem).sort()).toEqual(['already_signed', undefined]);
  expect((await master.read(id)).agreement).toHaveLength(1);
});

test.each([
  [{ strokes: [] }, 'strokes'],
  [
    {
      strokes: [
        [[5, 5]],
        [
          [9, 9],
          [12, 12],
        ],
      ],
    },
    'strokes',
  ],
  [
    {
      strokes: [
        [
          [0, 0],
          [601, 0],
        ],
      ],
    },
    'strokes',
  ],
  [{ strokes: undefined, typed_name: ' \u200b. ' }, 'typed_name'],
  [{ agreed: false }, 'agreed'],
])('%j signs nothing', async (changes, field) => {
  const { client, states } = await sent();
  expect(Object.keys((await client.sign(changes)).answer.errors)).toEqual([field]);
  expect(await states()).toEqual(['sent']);
});

describe('nobody signs other words than they read', () => {
  test.each([
    ['new terms', ({ books }) => books.send({ amount: '2000' })],
    ['a fee set by hand', ({ books }) => books.agree('2000')],
    ['a corrected name', ({ id }) => master.edit(id, { customer_name: 'Nurul Izzah' })],
    ['a cancelled case', ({ id }) => master.move(id, 'customer_cancelled', { comment: 'Gone' })],
  ])('after %s', async (_, meanwhile) => {
    const office = await sent();
    const request = await office.client.signature();
    await meanwhile(office);
    expect((await office.client.submit(request)).answer.problem).toBe('agreement_changed');
    expect((await master.read(office.id)).agreement).toEqual([]);
  });
});

test('the same terms again send nothing new, and signed ones hold until others are signed', async () => {
  const { id, books, client, states } = await sent();
  await books.send({ amount: '1,400.00' });
  await client.sign();
  expect((await books.agree('2000')).answer.problem).toBe('needs_signature');
  await books.send({ amount: '2000' });
  expect([await states(), (await books.read()).fees.agreed]).toEqual([['sent', 'signed'], '1400.00']);
  await client.sign();
  expect([await states(), (await books.read()).fees.agreed]).toEqual([['signed', 'replaced'], '2000.00']);
  await books.setTerms({ amount: '1800', on_paper: true });
  expect([await states(), (await books.read()).fees.agreed]).toEqual([['replaced', 'replaced'], '1800.00']);
  expect((await master.read(id)).comments[0].content).toContain('signed for that on paper');
});

test('not even the master removes, refiles or turns down the sealed PDF', async () => {
  const { id, client } = await sent();
  await client.sign();
  const { agreement, version } = await master.read(id);
  expect((await master.edit(id, { agreement: [], version })).answer.message).toMatch(/stays on the case/);
  expect((await master.edit(id, { agreement: [], epf: agreement, version })).status).toBe(422);
  expect((await master.edit(id, { agreement: [], epf: agreement })).status).toBe(422);
  expect(
    (await master.attempt('POST /loans/{id}/turn-down', { params: { id }, body: { url: agreement[0], reason: 'No' } }))
      .status,
  ).toBe(422);
  expect((await master.edit(id, { agreement: [] })).status).toBe(200);
  expect((await master.read(id)).agreement).toEqual(agreement);
});

test('signing is off until a sound text is published, and an agreement keeps its version', async () => {
  const own = await openFirm();
  const id = await own.apply();
  const books = booksOf(own.master, id);
  const publish = (texts) => own.master.attempt('POST /agreement-texts', { body: { ...startingAgreement, ...texts } });
  expect((await books.send({ amount: '1400' })).answer.message).toMatch(/Signing is off/);
  expect((await publish()).answer.message).toMatch(/registration number and address/);
  await enableSigning(own, { en: 'First: {fee}', ms: 'Pertama: {fee}' });
  expect((await publish({ ms: 'Fi {fees}' })).answer.errors.ms[0]).toMatch(/^\{fees\} is not a placeholder/);
  expect((await publish({ en: 'No price' })).answer.errors.en[0]).toBe('This text needs {fee}');
  await books.send({ amount: '1400' });
  await publish();
  const { readings } = (await (await clientOf(own, id)).agreements()).to_sign;
  expect(readings.zh).toMatchObject({ language: 'en', text: 'First: RM 1,400.00' });
  expect((await books.send({ amount: '1400', percent: '3' })).answer.message).toMatch(/not both/);
});

test('the link and the mail tell nothing, and the IC takes five wrong tries an hour', async () => {
  const own = await firmWithMail();
  await enableSigning(own);
  const { id, client } = await sent('submitted', { amount: '1400' }, own, { customer_email: 'nurul@example.test' });
  const { portal, applicant, mailbox } = own;
  await portal.runFor(MINUTE, MINUTE);
  const mail = mailbox.mails.find(({ subject }) => subject.includes('sign'));
  expect(mail.text).toContain(`/track/${client.token}`);
  expect(JSON.stringify([mail.subject, mail.text, await client.follow()]).replace(client.token, '')).not.toMatch(
    /Nurul|850505|1,?400/,
  );

  const params = { token: client.token };
  const enter = (ic) => applicant.attempt('POST /tracking/{token}/pass', { params, body: { ic } });
  expect(
    (await applicant.refused('GET /tracking/{token}/agreements', { params, query: { pass: 'guess' } })).status,
  ).toBe(403);
  expect((await enter('85050510100')).answer.problem).toBe('ic_format');
  expect((await enter('８５０５０５ 10–1000')).status).toBe(200);
  const guesses = await Promise.all(Array.from({ length: 8 }, (_, index) => enter(`85050510200${index}`)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(5).fill(422), ...Array(3).fill(429)]);
  expect((await enter(client.ic)).status).toBe(429);
  portal.wait(HOUR);
  expect((await applicant.refused('GET /tracking/{token}/agreements', client.at())).problem).toBe('pass_ended');

  const again = await clientOf(own, id);
  const other = await sent('submitted', { amount: '900' }, own);
  const borrowed = { params: { token: other.client.token }, query: again.at().query };
  expect((await applicant.refused('GET /tracking/{token}/agreements', borrowed)).status).toBe(403);
  await own.master.edit(id, { customer_id_card_no: '900101-14-5678' });
  expect((await applicant.refused('GET /tracking/{token}/agreements', again.at())).status).toBe(403);
});

test.each([0, 3])('a signature shares its page with the last clause, after %i more paragraphs', async (lines) => {
  const office = await openFirm();
  const preamble = Array.from({ length: lines }, (_, line) => `Perenggan ${line + 1}.\n\n`).join('');
  await enableSigning(office, { ...startingAgreement, ms: preamble + startingAgreement.ms });
  const { client } = await sent('submitted', { percent: '4' }, office);
  await client.sign({}, 'ms');
  const signedPage = pagesOf(await signedPdf(client, office.applicant)).find((page) => page.includes('Ditandatangani'));
  expect(signedPage).toMatch(/Perubahan dan tandatangan.*Malaysia terpakai.*Tandatangan Pelanggan/);
});
