import type { LogEntry } from '@/lib/contract/endpoints/cases';
import { documentTypes, perDocumentType } from '@/lib/domain/documents';
import { isHq } from '@/lib/domain/roles';
import { recentCaller } from '../account/me';
import type { Context, Operation } from '../context';
import { presentCaseFile } from '../documents/links';
import { readInstant } from '../shapes/times';
import { userName } from '../team/users';
import { presentRow } from './lists';
import { applicationOf, readCase, type StoredCase, versionOf } from './stored-case';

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
  const [loan, me] = await Promise.all([readCase(context, id), recentCaller(context)]);
  const [lead_name, assignee_name] = await Promise.all([
    loan.user?.name ?? userName(context, loan.user_id),
    loan.assignee?.name ?? userName(context, loan.assignee_id),
  ]);
  const files = documentTypes.flatMap((type) =>
    [...new Set(loan[type])].map((url) => ({ ...presentCaseFile(context.options.secret, id, url), type })),
  );
  const application = applicationOf(loan);
  const edit = loan.is_editable;
  const assign = isHq(me.roles[0]);

  return {
    data: {
      ...presentRow(context, { ...loan, ...application }),
      ...application,
      ...perDocumentType((type) => files.filter((file) => file.type === type).map((file) => file.url)),
      files,
      version: versionOf(loan),
      client_name: loan.client_name ?? application.customer_name,
      referral: loan.referral,
      branch_id: loan.branch_id ?? loan.branch?.id ?? null,
      user_id: loan.user_id,
      lead_name,
      assignee_id: loan.assignee_id,
      assignee_name,
      approved_loan_amount: loan.approved_loan_amount ?? '0.00',
      fee_collected: loan.fee_collected ?? '0.00',
      is_editable: edit,
      quick_assign: loan.quick_assign && assign,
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
      comments: logOf(context, loan),
    },
  };
};
