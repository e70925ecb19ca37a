import type { Checked } from '@/lib/contract/calls';
import { ApiError, refuseProblems } from '@/lib/contract/errors';
import { basicFieldNames, type MoneyField, moneyFields, perField } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { businessDay } from '@/lib/domain/business-time';
import { perDocumentType } from '@/lib/domain/documents';
import { parseMoney, senToDecimal } from '@/lib/domain/money';
import type { Problem } from '@/lib/domain/parsed';
import { cleanText } from '@/lib/domain/text';
import { tell } from '../client';
import { done, type Operation } from '../context';
import { backendUrls } from '../documents/attach';
import { applicationOf, caseVersions, filesOf, readCase, type StoredCase } from './stored-case';

type Edit = Checked<'PUT /loans/{id}', 'body'>;

function mergeMoney(record: StoredCase, edit: Edit) {
  const amounts: Partial<Record<MoneyField, string>> = {};
  const problems: Partial<Record<MoneyField, Problem>> = {};
  for (const name of moneyFields) {
    amounts[name] = record[name];
    const entry = edit[name]?.toString().trim();
    if (entry === undefined || entry === (record[name] ?? '0.00')) continue;
    const parsed = parseMoney(cleanText(entry) || '0');
    if (parsed.ok) amounts[name] = senToDecimal(parsed.value);
    else problems[name] = parsed.problem;
  }
  return { amounts, problems };
}

/** The backend wants the whole case, so the changes are laid over a fresh read. The rest goes back as it came. */
export const editCase: Operation<'PUT /loans/{id}'> = async (context, { params, body: edit }) => {
  const record = await readCase(context, params.id);
  if (!record.is_editable) throw new ApiError('forbidden', 'This case is not yours to edit');
  if (caseVersions.hasChanged(record, edit.version, 'content')) {
    throw new ApiError('conflict', 'Someone else has changed this case meanwhile');
  }

  const shown = applicationOf(record);
  const changed = basicFieldNames.filter(
    (name) => edit[name] !== undefined && `${edit[name] ?? ''}` !== `${shown[name] ?? ''}`,
  );
  const { values, problems } = parseFields(changed, edit, businessDay(Date.now(), context.options.timeZone));
  const money = mergeMoney(record, edit);
  refuseProblems({ ...problems, ...money.problems });

  const held = { caseId: params.id, urls: filesOf(record) };
  const documents = perDocumentType((type) => {
    const links = edit[type];
    return links && (links.length > 0 || record[type]) ? backendUrls(context, type, links, held) : record[type];
  });
  const body = { ...perField((name) => record[name], basicFieldNames), ...values, ...documents, ...money.amounts };
  await tell(context, 'PUT /loans/{id}', { params, body });
  return done;
};
