import { ApiError } from '@/lib/contract/errors';
import { agreedFeeForm, writeOffForm } from '@/lib/domain/desk/forms';
import { formatSen } from '@/lib/domain/money';
import type { Operation } from '../../platform/context';
import { asUser } from '../core/change/actor';
import type { CaseChange } from '../core/change/case-change';
import { changeCase } from '../core/change/change-case';
import { readForm } from '../core/read-form';
import { accountOf, setWrittenOff } from './account';
import { feeEvents } from './events';

async function openAccount(change: CaseChange) {
  change.requireRight('edit_money');
  const account = await accountOf(change.tx, change.before);
  return {
    account,
    agreedNews: { agreed_fee: `The agreed fee has meanwhile become ${formatSen(account?.agreed ?? 0)}` },
    writeOffNews: { write_off: `The write-off has meanwhile become ${formatSen(account?.writtenOff ?? 0)}` },
  };
}

export const setAgreedFee: Operation<'PUT /loans/{id}/agreed-fee'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { account, agreedNews } = await openAccount(change);
    const { amount: agreed_sen } = readForm(agreedFeeForm, body);
    if (agreed_sen === account?.agreed) return;
    change.touch(agreedNews);
    // Only what still counts as written off carries over to the new fee.
    const fee = { agreed_sen, written_off_sen: account?.writtenOff ?? 0 };
    await change.tx
      .insertInto('agreed_fees')
      .values({ case_id: id, ...fee })
      .onConflict((conflict) => conflict.column('case_id').doUpdateSet(fee))
      .execute();
    change.log(feeEvents.agreed_fee, { details: { sen: agreed_sen } });
  });

export const writeOff: Operation<'POST /loans/{id}/write-off'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const { account, agreedNews, writeOffNews } = await openAccount(change);
    const { reason } = readForm(writeOffForm, body);
    // What is written off must be the balance that was shown.
    change.reliesOnColumns('fee_sen');
    change.reliesOn(agreedNews);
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
