import { z } from 'zod';
import {
  type Application,
  type ExtraField,
  type FieldName,
  fields,
  perField,
} from '../../../domain/application/fields';
import type { CaseRights } from '../../../domain/case-rights';
import { documentTypes, perDocumentType } from '../../../domain/documents';
import { hqRoles } from '../../../domain/roles';
import { data, done, instant, money } from '../../answers';
import { adds, type EndpointTable, edits, staff } from '../../endpoint';
import { comment, entry, id, idParam, version } from '../../inputs';
import { bankMomentEntries } from './banks';
import { documentUrls, storedFile } from './documents';
import { aboveAgreedFee } from './fees';
import { caseRow } from './lists';

const logEntry = z.object({
  id: z.int(),
  kind: z.enum(['submission', 'status', 'assignment', 'note', 'edit', 'activity']),
  /** What happened in words, or what the user wrote. Empty for a status change without a comment. */
  content: z.string(),
  /** Null for what the applicant did. */
  user: z.object({ name: z.string() }).nullable(),
  /** The case's status once this had happened. */
  status: z.string().nullable(),
  created_at: instant.nullable(),
});

export type LogEntry = z.infer<typeof logEntry>;

const rights = z.object({
  edit: z.boolean(),
  edit_identity: z.boolean(),
  edit_money: z.boolean(),
  add_documents: z.boolean(),
  remove_documents: z.boolean(),
  assign: z.boolean(),
  jump: z.boolean(),
}) satisfies z.ZodType<CaseRights>;

function answerTo(name: FieldName) {
  const { kind, extra } = fields[name];
  if (kind === 'count') return z.int().nullable();
  const answer = (kind === 'amount' ? money : z.string()).nullable();
  return extra ? answer.optional() : answer;
}

const application = perField(answerTo) as {
  [Name in FieldName]: Name extends ExtraField
    ? z.ZodOptional<z.ZodType<Application[Name]>>
    : z.ZodType<Application[Name]>;
};

const caseDetail = caseRow.extend({
  ...application,
  ...perDocumentType(() => z.array(z.string())),
  /** What is known of each URL in the six arrays. */
  files: z.array(storedFile.extend({ type: z.enum(documentTypes) })),
  /** Rises with every change but a note, on the desk too. */
  version: z.int(),
  client_name: z.string().nullable(),
  referral: z.string().nullable(),
  branch_id: z.int().nullable(),
  user_id: z.int().nullable(),
  lead_name: z.string().nullable(),
  assignee_id: z.int().nullable(),
  assignee_name: z.string().nullable(),
  /** Each is set while that user is deactivated. */
  lead_deactivated: z.literal(true).optional(),
  assignee_deactivated: z.literal(true).optional(),
  approved_loan_amount: money,
  fee_collected: money,
  is_editable: z.boolean(),
  quick_assign: z.boolean(),
  rights,
  /** Set while the viewer may take back their own status change. It `cancels` a payment that came with it. */
  undo: z.object({ status: z.string(), until: instant, cancels: money.optional() }).nullable(),
  /** Whether the case has ever been in a signed status. Null when the backend cannot tell. */
  agreement_was_signed: z.boolean().nullable(),
  consent_at: instant.nullable(),
  /** The privacy notice to which the applicant consented, where that is known. */
  notice_version: z.int().optional(),
  /** The log, newest first. */
  comments: z.array(logEntry),
});

export type CaseDetail = z.infer<typeof caseDetail>;

/** Only their shape. The rules are `parseFields`, which needs today's date and, in an edit, the stored values. */
export const applicationEntries = perField(() => entry);

const moneyEntries = { approved_loan_amount: entry, fee_collected: entry, above_agreed_fee: aboveAgreedFee };

const statusKey = z.string('Status required').min(1, 'Status required').max(100);

export const caseEndpoints = {
  'GET /loans/{id}': { summary: 'One case', access: staff, params: idParam, answer: data(caseDetail) },
  'PUT /loans/{id}': {
    ...edits,
    summary:
      'Edit a case. What is left out stays, and only what changes is checked. 409 if that is newer than `version`',
    access: staff,
    params: idParam,
    body: z.object({ ...applicationEntries, ...documentUrls, ...moneyEntries, version }),
    answer: done,
  },
  'GET /loans/{id}/status': {
    summary: "The statuses that follow in the pipeline. Empty when the case is not the caller's to edit",
    access: staff,
    params: idParam,
    answer: data(z.array(z.string())),
  },
  'PATCH /loans/{id}/update-status': {
    ...edits,
    summary:
      "Move a case. HQ may name any status, with a comment. A named bank's rejection leaves the status while another is open",
    access: staff,
    params: idParam,
    body: z.object({
      status: statusKey,
      comment: comment.nullish(),
      /** The status that the caller saw. If the case has moved since, the answer is 409. */
      from: statusKey.optional(),
      /** Takes back the caller's last change, even where `status` is an ordinary next step too. */
      undo: z.boolean().optional(),
      ...moneyEntries,
      ...bankMomentEntries,
      version,
    }),
    answer: done,
  },
  'PATCH /loans/{id}/assign-case': {
    ...edits,
    summary: 'Give a case to an active user of a processing branch, or with null to nobody',
    access: hqRoles,
    params: idParam,
    body: z.object({
      assignee_id: id.nullable(),
      /** The assignee whom the caller saw in a list, or null for none. If it has another by now, the answer is 409. */
      from: id.nullish(),
      version,
    }),
    answer: done,
  },
  'POST /loans/{id}/notes': {
    ...adds,
    summary: "Add a note to a case's log",
    access: staff,
    feature: 'notes',
    params: idParam,
    body: z.object({ content: comment.min(1, 'Please write a note') }),
    answer: done,
  },
} as const satisfies EndpointTable;
