import { z } from 'zod';
import {
  type Application,
  basicFieldNames,
  type FieldName,
  fields,
  moneyFields,
  perField,
} from '@/lib/domain/application/fields';
import { documentTypes, perDocumentType } from '@/lib/domain/documents';
import { parseJson } from '../../read-bytes';
import { ask } from '../client';
import type { Context } from '../context';
import { fileIdentity } from '../documents/links';
import { enveloped } from '../shapes/envelopes';
import { readDate } from '../shapes/times';
import { AMOUNT, asArray, flag, ifReadable, integer, listOrNone, maybe, money, related, text } from '../shapes/values';
import { fingerprints } from '../versions';
import { caseRow } from './lists';

/** A list, null, a list as JSON text, or a single URL. */
const documentList = z
  .preprocess(
    (value) => {
      if (typeof value !== 'string' || value === '') return value || [];
      return /^(\[|\{|null$)/.test(value) ? asArray(value === 'null' ? [] : (parseJson(value) ?? value)) : [value];
    },
    listOrNone(z.string('must be a URL').nullable()),
  )
  .transform((urls) => urls.filter((url): url is string => Boolean(url)))
  .optional();

const comment = z.object({
  id: ifReadable(integer),
  content: ifReadable(text),
  user: related,
  status: ifReadable(text),
  created_at: ifReadable(text),
});

/** What an edit sends back is undefined when the backend left it out, so that it is not sent back empty. */
const storedCase = caseRow.extend({
  ...perField(() => z.union([z.string(), z.number()], 'must be text').nullish(), basicFieldNames),
  ...perDocumentType(() => documentList),
  approved_loan_amount: z.union([z.undefined(), money], AMOUNT).optional(),
  fee_collected: z.union([z.undefined(), money], AMOUNT).optional(),
  client_name: ifReadable(text),
  referral: ifReadable(text),
  branch_id: ifReadable(integer),
  user_id: maybe(integer),
  assignee_id: maybe(integer),
  is_editable: flag,
  quick_assign: flag,
  comments: listOrNone(comment),
});

export type StoredCase = z.output<typeof storedCase>;

export const filesOf = (record: StoredCase) => documentTypes.flatMap((type) => record[type] ?? []);

export async function readCase(context: Context, id: number): Promise<StoredCase> {
  const record = await ask(context, 'GET /loans/{id}', enveloped(storedCase), { params: { id } });
  const joined = record.employment_joined_date;
  context.memories.caseFiles.keep(`${id} ${context.token}`, Promise.resolve(filesOf(record)));
  if (typeof joined !== 'string') return record;
  return { ...record, employment_joined_date: readDate(joined, context.options.timeZone) };
}

export function applicationOf(record: StoredCase): Application {
  const shown = (name: FieldName) =>
    (fields[name].kind === 'count' ? ifReadable(integer) : maybe(text)).parse(record[name]);
  return perField(shown, basicFieldNames) as Application;
}

export const caseVersions = fingerprints({
  /** All that an edit would overwrite. */
  content: (record: StoredCase) => [
    applicationOf(record),
    perDocumentType((type) => record[type]?.map(fileIdentity)),
    moneyFields.map((name) => record[name]),
  ],
  assignee: (record: StoredCase) => record.assignee_id,
});
