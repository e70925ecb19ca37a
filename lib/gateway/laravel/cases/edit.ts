import type { Checked } from '@/lib/contract/calls';
import { ApiError } from '@/lib/contract/errors';
import { fieldNames, type MoneyField, moneyFields, perField } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { businessDay } from '@/lib/domain/business-time';
import { perDocumentType } from '@/lib/domain/documents';
import { parseMoney, senToDecimal } from '@/lib/domain/money';
import type { Problem } from '@/lib/domain/parsed';
import { tell } from '../client';
import { done, type Operation } from '../context';
import { backendUrls } from '../documents/attach';
import { throwIfAny } from '../problems';
import { applicationOf, filesOf, readCase, type StoredCase, versionOf } from './stored-case';

type Edit = Checked<'PUT /loans/{id}', 'body'>;

function mergeMoney(loan: StoredCase, edit: Edit) {
  const amounts: Partial<Record<MoneyField, string>> = {};
  const problems: Partial<Record<MoneyField, Problem>> = {};
  for (const name of moneyFields) {
    amounts[name] = loan[name];
    const entry = edit[name]?.toString().trim();
    if (entry === undefined || entry === (loan[name] ?? '0.00')) continue;
    const parsed = parseMoney(entry || '0');
    if (parsed.ok) amounts[name] = senToDecimal(parsed.value);
    else problems[name] = parsed.problem;
  }
  return { amounts, problems };
}

/** The backend wants the whole case, so the changes are laid over a fresh read. The rest goes back as it came. */
export const editCase: Operation<'PUT /loans/{id}'> = async (context, { params, body: edit }) => {
  const loan = await readCase(context, params.id);
  if (!loan.is_editable) throw new ApiError('forbidden', 'This case is not yours to edit');
  if (edit.version !== undefined && edit.version !== versionOf(loan)) {
    throw new ApiError('conflict', 'Someone else has changed this case meanwhile');
  }

  const shown = applicationOf(loan);
  const changed = fieldNames.filter(
    (name) => edit[name] !== undefined && `${edit[name] ?? ''}` !== `${shown[name] ?? ''}`,
  );
  const { values, problems } = parseFields(changed, edit, businessDay(Date.now(), context.options.timeZone));
  const money = mergeMoney(loan, edit);
  throwIfAny({ ...problems, ...money.problems });

  const held = { caseId: params.id, urls: filesOf(loan) };
  const documents = perDocumentType((type) => {
    const links = edit[type];
    return links && (links.length > 0 || loan[type]) ? backendUrls(context, type, links, held) : loan[type];
  });
  const body = { ...perField((name) => loan[name]), ...values, ...documents, ...money.amounts };
  await tell(context, 'PUT /loans/{id}', { params, body });
  return done;
};
