import { ApiError } from '@/lib/contract/errors';
import { agreedFeeForm, writeOffForm } from '@/lib/domain/desk/forms';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { changeCase } from '../core/change-case';
import { readForm } from '../core/read-form';
import { logEvent } from '../core/record-event';
import { accountOf } from './account';
import { feeEvents } from './events';

export const setAgreedFee: Operation<'PUT /loans/{id}/agreed-fee'> = (context, { params, body }) =>
  changeCase(context, params.id, 'handler', async (tx, stored) => {
    const { amount: agreed_sen } = readForm(agreedFeeForm, body);
    const account = await accountOf(tx, stored);
    if (agreed_sen === account?.agreed) return;
    // Only what still counts as written off carries over to the new fee.
    const fee = { agreed_sen, written_off_sen: account?.writtenOff ?? 0 };
    await tx
      .insertInto('agreed_fees')
      .values({ case_id: stored.id, ...fee })
      .onConflict((conflict) => conflict.column('case_id').doUpdateSet(fee))
      .execute();
    await logEvent(context, tx, stored, feeEvents.agreed_fee, { details: { sen: agreed_sen } });
  });

const setWrittenOff = (tx: Db, caseId: number, written_off_sen: number) =>
  tx.updateTable('agreed_fees').set({ written_off_sen }).where('case_id', '=', caseId).execute();

export const writeOff: Operation<'POST /loans/{id}/write-off'> = (context, { params, body }) =>
  changeCase(context, params.id, 'handler', async (tx, stored) => {
    const { reason } = readForm(writeOffForm, body);
    const account = await accountOf(tx, stored);
    if (!account || account.balance <= 0) throw new ApiError('conflict', 'There is no balance to write off');
    await setWrittenOff(tx, stored.id, account.unpaid);
    await logEvent(context, tx, stored, feeEvents.write_off, { details: { sen: account.balance }, comment: reason });
  });

export const takeWriteOffBack: Operation<'DELETE /loans/{id}/write-off'> = (context, { params }) =>
  changeCase(context, params.id, 'handler', async (tx, stored) => {
    const account = await accountOf(tx, stored);
    if (!account?.writtenOff) throw new ApiError('conflict', 'Nothing is written off');
    await setWrittenOff(tx, stored.id, 0);
    await logEvent(context, tx, stored, feeEvents.write_off_reversed, { details: { sen: account.writtenOff } });
  });
