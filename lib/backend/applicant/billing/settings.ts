import { ApiError } from '@/lib/contract/errors';
import { billingSettingsForm } from '@/lib/domain/fees/billing-forms';
import { formatBp } from '@/lib/domain/fees/terms';
import { senToDecimal } from '@/lib/domain/money';
import { readSent } from '../../cases/core/read-form';
import { readPicture } from '../../firm/business/read-picture';
import { changeSettings, type FirmSettings, readSettings } from '../../firm/business/settings';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { fileResponse } from '../../platform/file-response';
import { smallJpeg } from '../../platform/files/images';
import { commit } from '../../platform/repeats/keys';
import { digest } from '../../platform/secrets';

/** Large enough that a banking app reads a photographed standee. */
const QR_BOX = { width: 1000, height: 1400 };

export const accountIn = ({ bank_name, account_name, account_number, payment_qr_hash: hash }: FirmSettings) => ({
  bank_name,
  account_name,
  account_number,
  qr_url: hash && `/api/payment-qr?v=${hash.slice(0, 8)}`,
});

export const getSettings: Operation<'GET /billing-settings'> = async ({ db }) => {
  const settings = await readSettings(db);
  const { due_days, tax_bp, tax_number, version } = settings;
  return {
    data: { ...accountIn(settings), due_days, tax_percent: tax_bp ? senToDecimal(tax_bp) : null, tax_number, version },
  };
};

export const saveSettings: Operation<'PATCH /billing-settings'> = (context, { body }) =>
  commit(context, ['team'], (tx) => {
    const { tax_percent, ...others } = readSent(billingSettingsForm, body);
    return changeSettings(tx, body.version, { ...others, tax_bp: tax_percent }, (stored) => ({
      bank_name: `The bank is now ${stored.bank_name ?? 'empty'}`,
      account_name: `The account's name is now ${stored.account_name ?? 'empty'}`,
      account_number: `The account's number is now ${stored.account_number ?? 'empty'}`,
      due_days: `The days to pay are now ${stored.due_days}`,
      tax_bp: `The service tax is now ${stored.tax_bp ? formatBp(stored.tax_bp) : 'off'}`,
      tax_number: `The service tax number is now ${stored.tax_number ?? 'empty'}`,
    }));
  });

export async function storeQr(tx: Db, jpeg: string | null, seen?: number): Promise<void> {
  const hash = jpeg && digest(jpeg);
  await changeSettings(tx, seen, { payment_qr_hash: hash }, () => ({
    payment_qr_hash: 'The QR picture has been changed meanwhile',
  }));
  await tx.deleteFrom('payment_qrs').execute();
  if (jpeg && hash) await tx.insertInto('payment_qrs').values({ hash, jpeg }).execute();
}

export const setQr: Operation<'POST /payment-qr'> = async (context, { query }) => {
  const jpeg = await readPicture(context, 'QR picture', (content) => smallJpeg(content, QR_BOX));
  return commit(context, ['team'], (tx) => storeQr(tx, jpeg, query.version));
};

export const removeQr: Operation<'DELETE /payment-qr'> = (context, { query }) =>
  commit(context, ['team'], (tx) => storeQr(tx, null, query.version));

export const getQr: Operation<'GET /payment-qr'> = async ({ db }) => {
  const qr = await db.selectFrom('payment_qrs').select('jpeg').executeTakeFirst();
  if (!qr) throw new ApiError('not_found', 'This business has no payment QR picture');
  return fileResponse(Buffer.from(qr.jpeg, 'base64'), {
    name: 'payment-qr.jpg',
    mediaType: 'image/jpeg',
    inline: true,
  });
};
