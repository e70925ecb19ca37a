import { invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { dayNumber } from '../case-lists/days';
import { searchTextOf } from '../case-lists/search';
import { updateTotals } from '../case-lists/totals';
import { refuseProblems } from '../cases/problems';
import { recordEvent } from '../cases/record-event';
import { earlierCasesOf } from '../cases/repeat-clients';
import { attachDocuments, planDocuments } from '../documents/attach';
import { type Context, type Operation, today } from '../platform/context';
import type { Db, Lock } from '../platform/database/database';
import { clientAddress, spend } from '../platform/rate-limits';
import { attemptOf, earlierCaseId, rememberAttempt } from './idempotency';
import { leadFor } from './referral';

function readApplication(context: Context, body: Input<'POST /loans'>['body']) {
  const { values, problems } = parseFields(fieldNames, body, today(context));
  refuseProblems({ ...problems, id_card: body.id_card?.length ? undefined : { code: 'id_card_required' } });
  return values;
}

async function consentedNoticeId(db: Db, version: number | undefined): Promise<number> {
  const latest = db.selectFrom('privacy_notices').select('id').orderBy('id', 'desc').limit(1);
  const notice = await (version ? latest.where('id', '=', version) : latest).executeTakeFirst();
  if (!notice) throw invalidFields({ notice_version: 'There is no such version of the privacy notice' });
  return notice.id;
}

export const submitApplication: Operation<'POST /loans'> = async (context, { body }) => {
  const attempt = attemptOf(context.request, body);
  // Before any rule, so that a retry still succeeds when the link has since been deactivated.
  const submittedId = await earlierCaseId(context.db, attempt);
  if (submittedId) return { data: { id: submittedId } };

  const lead = await leadFor(context, body.referral);
  const application = readApplication(context, body);
  const documents = planDocuments([], body);
  const ic = application.customer_id_card_no ?? null;
  const locks: Lock[] = attempt ? [`ic:${ic}`, `submission:${attempt.key_hash}`] : [`ic:${ic}`];

  const id = await context.transact(locks, async (tx) => {
    const twinId = await earlierCaseId(tx, attempt);
    if (twinId) return twinId;
    if (!context.caller) await spend(context, tx, 'applications', clientAddress(context.request));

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
    await recordEvent(tx, created, { kind: 'submission', user_id: null, created_at: now }, earlier.someOpen);
    if (attempt) await rememberAttempt(tx, attempt, created.id, now);
    await updateTotals(tx, { added: [created] });
    return created.id;
  });
  return { data: { id } };
};
