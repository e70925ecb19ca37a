import { z } from 'zod';
import {
  columnKeys,
  type Encoding,
  encodingLabels,
  FILE_TOO_LARGE,
  importLimits,
  importStates,
  matchedColumns,
  partCount,
} from '../../../domain/import';
import { limits } from '../../../domain/limits';
import { data, day, done, instant, money, named } from '../../answers';
import { adds, type EndpointTable, edits, guarded } from '../../endpoint';
import { flag, id, idParam, line, requiredName, version, versionQuery, wholeNumber } from '../../inputs';

const added = z.object({ cases: z.int(), prospects: z.int() });

const summary = z.object({
  id: z.int(),
  version: z.int(),
  name: z.string(),
  state: z.enum(importStates),
  /** Null for the command. */
  by: z.string().nullable(),
  created_at: instant,
  /** Of the present state's work, from 0 to 100. */
  percent: z.int(),
  /** What it will add once it is `ready`, and what it has added from `importing` on. */
  added,
  known: z.int(),
  skipped: z.int(),
  has_skipped_rows: z.boolean(),
  /** What an undo has left, because somebody had worked on it. */
  kept: added.extend({ first_case_ids: z.array(z.int()) }),
});

const column = z.enum(columnKeys, 'There is no such column').nullable();
const kind = z.enum(matchedColumns, 'This must be status, agent, assignee or branch');
const encoding = z.enum(Object.keys(encodingLabels) as [Encoding], 'There is no such encoding').nullable();

const previewRow = z.object({
  /** "Row 7", with its sheet where there are several. */
  place: z.string(),
  name: z.string(),
  ic: z.string().optional(),
  phone: z.string().optional(),
  status: z.string().optional(),
  date: day.optional(),
  agent: z.string().optional(),
  assignee: z.string().optional(),
  owed: money.optional(),
  remarks: z.array(z.string()),
});

const previewGroup = z.object({ count: z.int(), first: z.array(previewRow) });

const review = z.object({
  /** Why it cannot be confirmed as it is. */
  problem: z.string().nullable(),
  is_csv: z.boolean(),
  encoding,
  month_first: z.boolean(),
  takes_prospects: z.boolean(),
  /** Who leads the rows that name no known agent. */
  agent_id: z.int(),
  sheets: z.array(
    z.object({
      name: z.string().nullable(),
      rows: z.int(),
      is_read: z.boolean(),
      columns: z.array(z.object({ heading: z.string(), means: column, examples: z.array(z.string()) })),
    }),
  ),
  /** The commonest values that the portal does not know, and what each was matched with. */
  unknown: z.array(
    z.object({
      kind,
      text: z.string(),
      rows: z.int(),
      value: z.string().nullable(),
      /** It has come into the portal since the file was read, which must then be read again. */
      is_known_now: z.boolean(),
      /** Somebody of that name has an invitation. */
      is_invited: z.boolean(),
    }),
  ),
  users: z.array(named.extend({ branch: z.string(), is_active: z.boolean(), may_be_assigned: z.boolean() })),
  branches: z.array(named),
  totals: z.object({ approved: money, collected: money, owed: money }),
  /** `remarked` are the cases and prospects of which something is taken differently from how it stood. */
  preview: z.record(z.enum(['cases', 'prospects', 'remarked', 'known', 'skipped']), previewGroup),
});

export type ImportSummary = z.infer<typeof summary>;
export type ImportReview = z.infer<typeof review>;
export type PreviewRow = z.infer<typeof previewRow>;

const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z.array(item, 'This must be a list').max(most, `There can be at most ${most}`);

const choices = z.object({
  version,
  /** One for each sheet, with one meaning for each of its columns. */
  sheets: listOf(
    z.object({ is_read: flag, columns: listOf(column, importLimits.columns) }),
    importLimits.sheets,
  ).optional(),
  /** The value is a status's key, or a user's or a branch's id. Null takes a match back. */
  matches: listOf(
    z.object({ kind, text: line(limits.name), value: line(limits.name).nullable() }),
    matchedColumns.length * importLimits.unknownValues,
  ).optional(),
  agent_id: id.optional(),
  encoding: encoding.optional(),
  month_first: flag.optional(),
  takes_prospects: flag.optional(),
});

const masterOnly = { access: ['master'], feature: 'import' } as const;
const ofOne = { ...masterOnly, params: idParam } as const;

export const importEndpoints = {
  'GET /imports': { ...masterOnly, summary: 'The latest 100 imports, newest first', answer: data(z.array(summary)) },
  'POST /imports': {
    ...adds,
    ...masterOnly,
    summary: 'Begin to import a CSV or xlsx file, whose parts follow',
    body: z.object({
      name: requiredName('Please name the file'),
      size: z
        .int('This must be the size in bytes')
        .min(1, 'The file is empty.')
        .max(importLimits.bytes, FILE_TOO_LARGE),
    }),
    answer: data(z.object({ id: z.int() })),
  },
  'POST /imports/{id}/parts': {
    ...adds,
    ...ofOne,
    summary: `Send a part of ${importLimits.partBytes} bytes, or the shorter last one. Once all are there, the file is read`,
    body: z.object({
      number: wholeNumber(partCount(importLimits.bytes), 'This must be the number of a part, from 1'),
      content: z.base64('This must be base64'),
    }),
    answer: done,
  },
  'GET /imports/{id}': {
    ...ofOne,
    summary: 'How far an import is. One that is `ready` has its columns, its unknown values and a preview',
    answer: data(summary.extend({ review: review.nullable() })),
  },
  'PATCH /imports/{id}': {
    ...edits,
    ...ofOne,
    summary: 'Change how the file is read, and read it again',
    body: choices,
    answer: done,
  },
  'POST /imports/{id}/confirm': {
    ...edits,
    ...ofOne,
    summary: 'Add what the preview shows, in the background',
    query: versionQuery,
    answer: done,
  },
  'POST /imports/{id}/stop': {
    ...guarded,
    ...ofOne,
    summary: 'Stop an import that is running. What it has added stays',
    answer: done,
  },
  'DELETE /imports/{id}': {
    ...guarded,
    ...ofOne,
    summary: 'Cancel an import that is not confirmed, and delete its file',
    answer: done,
  },
  'POST /imports/{id}/undo': {
    ...guarded,
    ...ofOne,
    summary: 'Remove the cases and prospects that it added and that nobody has touched since',
    answer: done,
  },
  'GET /imports/{id}/skipped': {
    ...ofOne,
    summary: 'The skipped rows with their reasons, to be mended and imported again',
    answer: { mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  },
} as const satisfies EndpointTable;
