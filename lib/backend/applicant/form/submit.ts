import { ApiError, refuseProblems } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { dayNumber } from '../../cases/core/days';
import { defineEvents } from '../../cases/core/events';
import { logEvent, recordEvent } from '../../cases/core/record-event';
import { earlierCasesOf } from '../../cases/core/repeat-clients';
import { searchTextOf } from '../../cases/core/search';
import { updateTotals } from '../../cases/core/totals';
import { attachDocuments, planDocuments } from '../../cases/documents/attach';
import { visitorHash } from '../../cases/documents/stored-files';
import { consentedNoticeId } from '../../firm/business/notices';
import { loginRequired } from '../../firm/credentials/logins';
import { leadFor } from '../../firm/team/referral-codes';
import { type Context, type Operation, today } from '../../platform/context';
import type { Lock } from '../../platform/database/database';
import { HOUR } from '../../platform/durations';
import { clientAddress, spend } from '../../platform/rate-limits';
import { queueTask } from '../../platform/tasks/queue';
import { deviceLock } from '../drafts/find';
import { deleteDraftOnDevice } from '../drafts/on-device';
import { linkOfCase, saveLink } from '../tracking/links';
import { trackingMail } from '../tracking/mail';
import { attemptOf, earlierCaseId, rememberAttempt } from './idempotency';

export const formEvents = defineEvents({
  attestation: { logged: () => "Filled in the form for the client, and attested the client's consent." },
});

const applications = { name: 'applications', most: 60, per: HOUR, of: '60 applications an hour' };

function readApplication(context: Context, body: Input<'POST /loans'>['body']) {
  const { values, problems } = parseFields(fieldNames, body, today(context));
  refuseProblems({ ...problems, id_card: body.id_card?.length ? undefined : { code: 'id_card_required' } });
  return values;
}

/** The agent who filled in the form for a client, and answers for the client's consent. */
function attesterId({ caller }: Context, leadId: number): number {
  if (!caller) throw loginRequired();
  if (caller.id !== leadId) throw new ApiError('forbidden', 'You can fill in the form only on your own link');
  return caller.id;
}

async function receiptFor(context: Context, id: number) {
  return { data: { id, tracking_url: (await linkOfCase(context, context.db, id))?.url } };
}

export const submitApplication: Operation<'POST /loans'> = async (context, { body: { language, ...body } }) => {
  // Without the language: a retry after switching it is still the same application.
  const attempt = attemptOf(context.request, body);
  // Before any rule, so that a retry still succeeds when the link has since been deactivated.
  const submittedId = await earlierCaseId(context.db, attempt);
  if (submittedId) return receiptFor(context, submittedId);

  const lead = await leadFor(context, body.referral);
  const user_id = body.attested ? attesterId(context, lead.id) : null;
  // A draft on the agent's own phone is not this client's.
  const device = body.attested ? null : visitorHash(context.request);
  const application = readApplication(context, body);
  const documents = planDocuments([], body);
  const ic = application.customer_id_card_no ?? null;
  const locks: Lock[] = [`ic:${ic}`];
  if (attempt) locks.push(`submission:${attempt.key_hash}`);
  if (device) locks.push(deviceLock(device));

  const id = await context.transact(locks, async (tx) => {
    const twinId = await earlierCaseId(tx, attempt);
    if (twinId) return twinId;
    if (!context.caller) await spend(context, tx, applications, clientAddress(context.request));

    const now = context.now();
    const earlier = await earlierCasesOf(tx, ic);
    const created = await tx
      .insertInto('cases')
      .values({
        ...application,
        search_text: searchTextOf(application),
        status: 'new',
        status_group: 'new',
        status_since: now,
        lead_id: lead.id,
        branch_id: lead.branch_id,
        referral: lead.code,
        approved_sen: 0,
        fee_sen: 0,
        is_repeating: Number(earlier.exist),
        version: 1,
        consent_at: now,
        privacy_notice_id: await consentedNoticeId(tx, body.notice_version),
        submitted_day: dayNumber(today(context)),
        created_at: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();

    await attachDocuments(context, tx, created.id, documents);

    await deleteDraftOnDevice(tx, device, lead.id, now);
    await saveLink(tx, created.id, { language });
    if (created.customer_email) await queueTask(context, tx, trackingMail, created.id);
    if (attempt) await rememberAttempt(tx, attempt, created.id, now);
    // The totals before the notifications, as in every change, so that no two transactions wait for each other.
    await updateTotals(tx, { added: [created] });
    await recordEvent(context, tx, created, { kind: 'submission', user_id }, earlier.someOpen);
    if (body.attested) await logEvent(context, tx, created, formEvents.attestation);
    return created.id;
  });

  return receiptFor(context, id);
};
