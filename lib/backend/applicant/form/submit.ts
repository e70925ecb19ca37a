import { ApiError, refuseProblems } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { columnsOf } from '../../cases/core/application';
import { asApplicant } from '../../cases/core/change/actor';
import { addCases } from '../../cases/core/change/add-cases';
import type { CaseEntry } from '../../cases/core/change/entries';
import { defineEvents } from '../../cases/core/events';
import { earlierCasesOf } from '../../cases/core/repeat-clients';
import { attachDocuments, planDocuments } from '../../cases/documents/attach';
import { visitorHash } from '../../cases/documents/stored-files';
import { consentedNoticeId } from '../../firm/business/notices';
import { loginRequired } from '../../firm/credentials/logins';
import { leadFor } from '../../firm/team/referral-codes';
import { type Context, type Operation, today } from '../../platform/context';
import { HOUR } from '../../platform/durations';
import { clientAddress, spend } from '../../platform/rate-limits';
import { keepKey } from '../../platform/repeats/keys';
import { queueTask } from '../../platform/tasks/queue';
import { draftsLock } from '../drafts/find';
import { draftToSubmit, endSubmittedDraft } from '../drafts/sent';
import { convertOnSubmission } from '../prospects/convert';
import { prospectBehind } from '../prospects/links';
import { receiptFor, saveLink } from '../tracking/links';
import { trackingMail } from '../tracking/mail';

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

export const submitApplication: Operation<'POST /loans'> = async (context, { body }) => {
  const lead = await leadFor(context, body.referral);
  const user_id = body.attested ? attesterId(context, lead.id) : null;
  // A draft on the agent's own phone is not this client's.
  const device = body.attested ? null : visitorHash(context.request);
  const application = readApplication(context, body);
  const documents = planDocuments([], body);
  const ic = application.customer_id_card_no ?? null;

  const id = await context.transact([`ic:${ic}`, ...(device ? [draftsLock(lead.id)] : [])], async (tx) => {
    const now = context.now();
    const draft = await draftToSubmit(tx, { device, leadId: lead.id, seen: body.draft }, now);
    if (!context.caller) await spend(context, tx, applications, clientAddress(context.request));
    const earlier = await earlierCasesOf(tx, ic);
    const columns = {
      ...columnsOf(application),
      status: 'new' as const,
      lead_id: lead.id,
      branch_id: lead.branch_id,
      referral: lead.code,
      is_repeating: Number(earlier.exist),
      consent_at: now,
      privacy_notice_id: await consentedNoticeId(tx, body.notice_version),
      created_at: now,
    };
    const entries: CaseEntry[] = [{ kind: 'submission', user_id, repeatsOpenCase: earlier.someOpen }];
    if (body.attested) entries.push({ kind: formEvents.attestation.kind, user_id });
    const [caseId = 0] = await addCases(asApplicant(context), tx, [{ columns, day: today(context), entries }]);

    const prospect = await prospectBehind(tx, { token: body.prospect, earlierId: draft?.prospect_id }, application);
    if (prospect) await convertOnSubmission(context, tx, prospect.id, { ...application, id: caseId });
    await attachDocuments(context, tx, caseId, documents);
    if (draft) await endSubmittedDraft(tx, draft, caseId, now);
    await saveLink(tx, caseId, { language: body.language });
    if (application.customer_email) await queueTask(context, tx, trackingMail, caseId);
    await keepKey(context, tx, null, caseId);
    return caseId;
  });
  return { data: await receiptFor(context, id) };
};
