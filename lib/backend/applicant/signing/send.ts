import { ApiError } from '@/lib/contract/errors';
import { positiveAmount } from '@/lib/domain/entries';
import { describeTerms, type FeeTerms, sameTerms } from '@/lib/domain/fees/terms';
import { limits } from '@/lib/domain/limits';
import { isOpen } from '@/lib/domain/pipeline';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { filesOfCase } from '../../cases/documents/stored-files';
import { accountOf } from '../../cases/fees/account';
import { agreedNews, readTerms, showTerms, termsDetails } from '../../cases/fees/terms';
import { readSettings } from '../../firm/business/settings';
import type { Operation } from '../../platform/context';
import { paperMail, queueLinkMail } from '../tracking/mail';
import { signingEvents } from './events';
import { agreementIn, agreementsOf, type StoredAgreement, setState } from './tables';
import { currentText, lackingSetting } from './texts';

export const agreementMail = paperMail('agreement', [signingEvents.agreement_sent], (db, id) =>
  agreementIn(db, id, 'sent'),
);

const STATES = { sent: 'sent', signed: 'signed', replaced: 'replaced', void: 'withdrawn' };

/** A case's agreements are one part of it. */
async function agreementNews({ tx, before }: CaseChange) {
  const [latest] = await agreementsOf(tx, before.id);
  const line =
    latest && `An agreement for ${describeTerms(showTerms(latest))} has meanwhile been ${STATES[latest.state]}`;
  return { agreements: line ?? 'The agreement has been changed meanwhile' };
}

/** Gives the version of the text that would be sent. */
async function requireSendable({ tx, before }: CaseChange): Promise<number> {
  const text = await currentText(tx);
  if (!text) throw new ApiError('invalid', 'Signing is off until the master publishes the agreement');
  if (!isOpen(before.status)) throw new ApiError('conflict', 'This case is closed, so nothing can be signed');
  const lacking = lackingSetting([text.en, text.ms, text.zh].join(), await readSettings(tx));
  if (lacking) throw new ApiError('invalid', lacking);
  if (!before.customer_name || !before.customer_id_card_no) {
    throw new ApiError('invalid', 'The client signs with their name and IC. Please enter both on the case first');
  }
  const held = (await filesOfCase(tx, before.id)).filter((file) => file.document_type === 'agreement');
  if (held.length >= limits.filesPerType) {
    throw new ApiError('invalid', `A case can have at most ${limits.filesPerType} agreement documents`);
  }
  return text.id;
}

export const sendAgreement: Operation<'POST /loans/{id}/agreements'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { tx } = change;
    change.requireRight('edit_money');
    const account = await accountOf(tx, change.before);
    const terms = readTerms(body, account?.terms.payer, positiveAmount);
    const text_id = await requireSendable(change);
    const waiting = await agreementIn(tx, id, 'sent');
    if (waiting?.text_id === text_id && sameTerms(waiting, terms)) return;

    change.reliesOn(agreedNews(account));
    change.touch(await agreementNews(change));
    if (waiting) await setState(tx, waiting, 'void');
    await tx
      .insertInto('agreements')
      .values({ ...terms, case_id: id, text_id, state: 'sent', user_id: context.caller.id, created_at: context.now() })
      .execute();
    change.log(signingEvents.agreement_sent, { details: { ...termsDetails(terms), ...(waiting && { voids: 1 }) } });
    await queueLinkMail(change, agreementMail);
  });

async function makeVoid(change: CaseChange, waiting: StoredAgreement): Promise<void> {
  change.touch(await agreementNews(change));
  await setState(change.tx, waiting, 'void');
  change.log(signingEvents.agreement_voided);
}

export const voidAgreement: Operation<'DELETE /loans/{id}/agreements/{agreement}'> = (context, { params }) =>
  changeCase(asUser(context), params, async (change) => {
    change.requireRight('edit_money');
    const agreement = (await agreementsOf(change.tx, params.id)).find(({ id }) => id === params.agreement);
    if (!agreement) throw new ApiError('not_found', 'There is no such agreement');
    if (agreement.signed_at) throw new ApiError('conflict', 'The client has already signed this agreement');
    if (agreement.state === 'sent') await makeVoid(change, agreement);
  });

/** Terms that are entered by hand void an agreement that waits, and overrule a signed one only with a new signature. */
export async function beforeNewTerms(change: CaseChange, terms: FeeTerms, isOnPaper: boolean): Promise<void> {
  const { tx, before } = change;
  const signed = await agreementIn(tx, before.id, 'signed');
  if (signed && !isOnPaper) {
    const message = `The client has signed for ${describeTerms(showTerms(signed))}. Other terms need a new signature: send a new agreement, or have them signed on paper`;
    throw new ApiError('invalid', message, { problem: 'needs_signature' });
  }
  const waiting = await agreementIn(tx, before.id, 'sent');
  if (waiting && !sameTerms(waiting, terms)) await makeVoid(change, waiting);
  if (signed) await setState(tx, signed, 'replaced');
}
