import { ApiError } from '@/lib/contract/errors';
import { writeOffForm } from '@/lib/domain/desk/forms';
import { type FeeTerms, sameTerms } from '@/lib/domain/fees/terms';
import { formatSen } from '@/lib/domain/money';
import type { Operation } from '../../platform/context';
import { asUser } from '../core/change/actor';
import type { CaseChange } from '../core/change/case-change';
import { changeCase } from '../core/change/change-case';
import { readForm } from '../core/read-form';
import { accountOf, setWrittenOff } from './account';
import { feeEvents } from './events';
import { agreedNews, readTerms, storeTerms, termsDetails } from './terms';

declare module '../../platform/context' {
  interface Feature {
    /** Before staff enter other terms by hand. It may refuse them. */
    beforeNewTerms?(change: CaseChange, terms: FeeTerms, isOnPaper: boolean): Promise<void>;
  }
}

async function openAccount(change: CaseChange) {
  change.requireRight('edit_money');
  const account = await accountOf(change.tx, change.before);
  return {
    account,
    writeOffNews: { write_off: `The write-off has meanwhile become ${formatSen(account?.writtenOff ?? 0)}` },
  };
}

export const setAgreedFee: Operation<'PUT /loans/{id}/agreed-fee'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { account } = await openAccount(change);
    const terms = readTerms(body, account?.terms.payer);
    if (account && sameTerms(terms, account.terms)) return;
    change.touch(agreedNews(account));
    change.log(feeEvents.agreed_fee, { details: { ...termsDetails(terms), ...(body.on_paper && { on_paper: 1 }) } });
    for (const feature of context.features) await feature.beforeNewTerms?.(change, terms, body.on_paper ?? false);
    await storeTerms(change, terms);
  });

export const writeOff: Operation<'POST /loans/{id}/write-off'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { account, writeOffNews } = await openAccount(change);
    const { reason } = readForm(writeOffForm, body);
    // What is written off must be the balance that was shown.
    change.reliesOnColumns('fee_sen');
    change.reliesOn(agreedNews(account));
    change.touch(writeOffNews);
    if (!account || account.balance <= 0) throw new ApiError('conflict', 'There is no balance to write off');
    await setWrittenOff(change.tx, id, account.unpaid);
    change.log(feeEvents.write_off, { details: { sen: account.balance }, comment: reason });
  });

export const takeWriteOffBack: Operation<'DELETE /loans/{id}/write-off'> = (context, { params, query }) =>
  changeCase(asUser(context), { ...params, ...query }, async (change) => {
    const { account, writeOffNews } = await openAccount(change);
    if (!account?.writtenOff) throw new ApiError('conflict', 'Nothing is written off');
    change.touch(writeOffNews);
    await setWrittenOff(change.tx, params.id, 0);
    change.log(feeEvents.write_off_reversed, { details: { sen: account.writtenOff } });
  });
