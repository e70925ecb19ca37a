import { randomBytes } from 'node:crypto';
import type { Input } from '@/lib/contract/read-request';
import { lossForm, prospectForm } from '@/lib/domain/applicant/prospects';
import { parsePhone } from '@/lib/domain/phone';
import { readForm } from '../../cases/core/read-form';
import { searchTextOf } from '../../cases/core/search';
import { type Operation, type StaffContext, today } from '../../platform/context';
import type { Lock } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { spend } from '../../platform/rate-limits';
import { commit } from '../../platform/repeats/keys';
import { differing } from '../../platform/versions';
import { holdUnconverted, newsOfProspect, saveProspect } from './change';
import { refuseKnownPhone } from './same-phone';

type Body = Input<'POST /prospects'>['body'];

/** In hex, because a chat app drops a dash from the end of a link. */
export const newLinkToken = () => randomBytes(16).toString('hex');

const phoneTries = { name: 'prospectPhones', most: 300, per: HOUR, of: '300 phone numbers an hour' };

/** A refusal counts too, or an agent could try numbers to learn who the firm's clients are. */
async function lockPhone(context: StaffContext, { phone }: Body): Promise<Lock[]> {
  const parsed = parsePhone(String(phone));
  if (!parsed.ok) return [];
  await context.transact([], (tx) => spend(context, tx, phoneTries, String(context.caller.id)));
  return [`phone:${parsed.value}`];
}

export const searchTextOfProspect = ({ name, phone }: { name: string | null; phone: string | null }) =>
  searchTextOf({ customer_name: name, customer_phone: phone });

export const addProspect: Operation<'POST /prospects'> = async (context, { body }) => {
  const values = readForm(prospectForm(today(context)), body);
  return commit(context, await lockPhone(context, body), async (tx) => {
    if (!body.allow_duplicate) await refuseKnownPhone(context, tx, values.phone);
    const now = context.now();
    return tx
      .insertInto('prospects')
      .values({
        ...values,
        lead_id: context.caller.id,
        state: 'open',
        search_text: searchTextOfProspect(values),
        token: newLinkToken(),
        saved_on: today(context),
        updated_at: now,
        created_at: now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
};

export const editProspect: Operation<'PATCH /prospects/{id}'> = async (context, { params, body }) =>
  commit(context, await lockPhone(context, body), async (tx) => {
    const stored = await holdUnconverted(context, tx, params.id);
    const form = prospectForm(today(context));
    const entries = { ...stored, ...body };
    // A callback that is overdue must not keep the rest from being saved.
    if (entries.callback_on === stored.callback_on) form.callback_on = () => ({ value: stored.callback_on });
    const values = readForm(form, entries);
    const changed = differing(stored, values);
    const hasNewPhone = changed.includes('phone');
    if (hasNewPhone && !body.allow_duplicate) await refuseKnownPhone(context, tx, values.phone);
    const news = newsOfProspect(stored);
    await saveProspect(tx, stored, body.version, Object.fromEntries(changed.map((name) => [name, news[name]])), {
      ...values,
      search_text: searchTextOfProspect(values),
      // The link may have gone to a stranger.
      ...(hasNewPhone && { token: newLinkToken(), link_sent_at: null }),
    });
  });

export const noteLinkSent: Operation<'POST /prospects/{id}/link-sent'> = (context, { params }) =>
  commit(context, [], async (tx) => {
    await saveProspect(
      tx,
      await holdUnconverted(context, tx, params.id),
      undefined,
      {},
      { link_sent_at: context.now() },
    );
  });

function setLoss(context: StaffContext, id: number, seen: number | undefined, lost_reason: string | null) {
  return commit(context, [], async (tx) => {
    const stored = await holdUnconverted(context, tx, id);
    if (stored.lost_reason === lost_reason) return;
    const news = { state: newsOfProspect(stored).state };
    await saveProspect(tx, stored, seen, news, { state: lost_reason ? 'lost' : 'open', lost_reason });
  });
}

export const markLost: Operation<'POST /prospects/{id}/lost'> = (context, { params, body }) =>
  setLoss(context, params.id, body.version, readForm(lossForm, body).reason);

export const takeUpAgain: Operation<'DELETE /prospects/{id}/lost'> = (context, { params, query }) =>
  setLoss(context, params.id, query.version, null);
