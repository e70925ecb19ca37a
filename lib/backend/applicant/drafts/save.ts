import { ApiError } from '@/lib/contract/errors';
import { parseFields } from '@/lib/domain/application/parse';
import { consentedNoticeId } from '../../firm/business/notices';
import { leadFor } from '../../firm/team/referral-codes';
import { type Operation, today } from '../../platform/context';
import { clientAddress, spend } from '../../platform/rate-limits';
import { keepFiles } from './files';
import { deviceKey, deviceLock, draftOnDevice, draftsAllowance } from './find';

const overtaken = () => new ApiError('conflict', 'This application was continued, sent or cleared somewhere else');

export const saveDraft: Operation<'PUT /draft'> = async (context, { body }) => {
  const lead = await leadFor(context, body.referral);
  const device = deviceKey(context.request);
  const { entries, step, language, revision } = body;
  const { values } = parseFields(['customer_name', 'customer_id_card_no', 'customer_phone'], entries, today(context));

  const id = await context.transact([deviceLock(device)], async (tx) => {
    const now = context.now();
    const columns = {
      customer_name: values.customer_name ?? null,
      customer_id_card_no: values.customer_id_card_no ?? null,
      customer_phone: values.customer_phone ?? null,
      entries: JSON.stringify(entries),
      step,
      language,
      revision,
      privacy_notice_id: await consentedNoticeId(tx, body.notice_version),
      updated_at: now,
    };

    async function start() {
      await spend(context, tx, draftsAllowance, clientAddress(context.request));
      const started = await tx
        .insertInto('drafts')
        .values({ ...columns, lead_id: lead.id, referral: lead.code, created_at: now })
        .returning('id')
        .executeTakeFirstOrThrow();
      await tx.insertInto('draft_keys').values({ key_hash: device, draft_id: started.id }).execute();
      return started;
    }

    const update = (draftId: number) =>
      tx
        .updateTable('drafts')
        .set(columns)
        .where('id', '=', draftId)
        .where('revision', '<', revision)
        .returning('id')
        .executeTakeFirstOrThrow(overtaken);

    const existing = await draftOnDevice(tx, device, lead.id, now);
    // Or a tab that was left open would bring back what was submitted or cleared.
    if (body.id !== undefined && body.id !== existing?.id) throw overtaken();
    const saved = await (existing ? update(existing.id) : start());
    await keepFiles(tx, saved.id, device, body, now);
    return saved.id;
  });
  return { data: { id } };
};
