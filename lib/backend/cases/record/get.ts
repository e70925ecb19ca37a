import { needsQuickAssign } from '@/lib/domain/case-rights';
import { perDocumentType } from '@/lib/domain/documents';
import { senToDecimal } from '@/lib/domain/money';
import { type Operation, toInstant } from '../../platform/context';
import { readLoans } from '../banks/open-submissions';
import { namesOnCase, openCase, standingOf } from '../core/access';
import { applicationOf } from '../core/application';
import { agreementWasSigned, presentEvent, selectEvents } from '../core/log';
import { filesOfCase, presentFile } from '../documents/stored-files';
import { undoFor } from './undo';

export const getCase: Operation<'GET /loans/{id}'> = async (context, { params: { id } }) => {
  const { db, caller, now } = context;
  const { stored, rights } = await openCase(db, caller, id);
  const { lead_status, assignee_status, ...names } = await namesOnCase(db, id);
  const files = (await filesOfCase(db, id)).map((file) => ({ ...presentFile(file), type: file.document_type }));
  const events = await selectEvents(db, id).execute();
  const undo = undoFor(caller, events[0], now());
  return {
    data: {
      id,
      ...applicationOf(stored),
      ...perDocumentType((type) => files.filter((file) => file.type === type).map((file) => file.url)),
      ...names,
      lead_deactivated: lead_status === 'inactive' || undefined,
      assignee_deactivated: assignee_status === 'inactive' || undefined,
      files,
      status: stored.status,
      status_since: toInstant(stored.status_since),
      follow_up_on: stored.follow_up_on,
      follow_up_note: stored.follow_up_note,
      ...(await readLoans(db, [id]))(stored),
      version: stored.version,
      client_name: stored.customer_name,
      referral: stored.referral,
      branch_id: stored.branch_id,
      user_id: stored.lead_id,
      assignee_id: stored.assignee_id,
      approved_loan_amount: senToDecimal(stored.approved_sen),
      fee_collected: senToDecimal(stored.fee_sen),
      is_repeating: stored.is_repeating === 1,
      is_editable: rights.edit,
      quick_assign: needsQuickAssign(rights, standingOf(stored)),
      rights,
      undo: undo
        ? {
            status: undo.to.status,
            until: toInstant(undo.until),
            cancels: undo.paid > 0 ? senToDecimal(undo.paid) : undefined,
          }
        : null,
      agreement_was_signed: agreementWasSigned(events) || files.some(({ sealed }) => sealed),
      consent_at: stored.consent_at === null ? null : toInstant(stored.consent_at),
      notice_version: stored.privacy_notice_id ?? undefined,
      erased_at: stored.erased_at === null ? undefined : toInstant(stored.erased_at),
      created_at: toInstant(stored.created_at),
      comments: events.map((event) => presentEvent(context, event)),
    },
  };
};
