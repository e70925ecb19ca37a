import type { LogEntry } from '@/lib/contract/endpoints/cases/record';
import { documentTypes, perDocumentType } from '@/lib/domain/documents';
import { isHq } from '@/lib/domain/roles';
import { recentCaller } from '../account/me';
import type { Context, Operation } from '../context';
import { presentCaseFile } from '../documents/links';
import { readInstant } from '../shapes/times';
import { userName } from '../team/users';
import { presentRow } from './lists';
import { applicationOf, caseVersions, readCase, type StoredCase } from './stored-case';

function logOf({ options }: Context, { comments }: StoredCase): LogEntry[] {
  return comments
    .map(
      ({ id, content, user, status, created_at }, index): LogEntry => ({
        id: id ?? index,
        kind: status ? 'status' : 'note',
        content: content ?? '',
        user: user?.name ? { name: user.name } : null,
        status,
        created_at: readInstant(created_at, options.timeZone),
      }),
    )
    .sort((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? '') || b.id - a.id);
}

export const getCase: Operation<'GET /loans/{id}'> = async (context, { params: { id } }) => {
  const [record, me] = await Promise.all([readCase(context, id), recentCaller(context)]);
  const [lead_name, assignee_name] = await Promise.all([
    record.user?.name ?? userName(context, record.user_id),
    record.assignee?.name ?? userName(context, record.assignee_id),
  ]);
  const files = documentTypes.flatMap((type) =>
    [...new Set(record[type])].map((url) => ({ ...presentCaseFile(context.options.secret, id, url), type })),
  );
  const application = applicationOf(record);
  const edit = record.is_editable;
  const assign = isHq(me.roles[0]);

  return {
    data: {
      ...presentRow(context, { ...record, ...application }),
      ...application,
      ...perDocumentType((type) => files.filter((file) => file.type === type).map((file) => file.url)),
      files,
      version: caseVersions.versionOf(record),
      client_name: record.client_name ?? application.customer_name,
      referral: record.referral,
      branch_id: record.branch_id ?? record.branch?.id ?? null,
      user_id: record.user_id,
      lead_name,
      assignee_id: record.assignee_id,
      assignee_name,
      approved_loan_amount: record.approved_loan_amount ?? '0.00',
      amount: Number(record.approved_loan_amount) > 0 ? record.approved_loan_amount : undefined,
      fee_collected: record.fee_collected ?? '0.00',
      is_editable: edit,
      quick_assign: record.quick_assign && assign,
      rights: {
        edit,
        edit_identity: edit,
        edit_money: edit,
        add_documents: edit,
        remove_documents: edit,
        assign,
        jump: false,
      },
      undo: null,
      agreement_was_signed: null,
      consent_at: null,
      comments: logOf(context, record),
    },
  };
};
