import { z } from 'zod';
import { employerTypes } from '../../../domain/application/choices';
import { bases } from '../../../domain/desk/estimate';
import { deskLimits } from '../../../domain/desk/forms';
import { rateTypes } from '../../../domain/desk/loan-sums';
import { hqRoles } from '../../../domain/roles';
import { data, done, money, named, rate } from '../../answers';
import { adds, type EndpointTable, edits, staff } from '../../endpoint';
import { entries, flag, id, idParam, rowsOf, version, versionQuery } from '../../inputs';

export const contact = z.object({ name: z.string(), phone: z.string().nullable(), email: z.string().nullable() });

/** A limit of null is none. */
const lender = named.extend({
  /** Earlier names, other spellings and the lenders that were merged into it. As `bank`, each means this lender. */
  other_names: z.array(z.string()),
  contacts: z.array(contact),
  rate: rate.nullable(),
  rate_type: z.enum(rateTypes).nullable(),
  /** In percent of the net or the gross pay, as `basis` says. */
  ceiling: z.int().nullable(),
  basis: z.enum(bases).nullable(),
  max_months: z.int().nullable(),
  min_amount: money.nullable(),
  max_amount: money.nullable(),
  /** Gross, a month. */
  min_income: money.nullable(),
  /** At the last instalment. */
  max_age: z.int().nullable(),
  /** Empty where it serves all. */
  employer_types: z.array(z.enum(employerTypes)),
  note: z.string().nullable(),
  is_retired: z.boolean(),
  /** A submission names it, so it cannot be deleted. */
  is_in_use: z.boolean(),
  version: z.int(),
});

export type Lender = z.infer<typeof lender>;

const lenderBody = z.object({
  ...entries('name', 'rate', 'rate_type', 'ceiling', 'basis', 'max_months'),
  ...entries('min_amount', 'max_amount', 'min_income', 'max_age', 'note'),
  employer_types: z
    .array(z.enum(employerTypes, `This must be one of ${employerTypes.join(', ')}`), 'This must be a list')
    .nullish(),
  contacts: rowsOf(entries('name', 'phone', 'email'), deskLimits.contacts, 'contacts'),
  is_retired: flag.optional(),
});

const byHq = { access: hqRoles, feature: 'lenders' } as const;
const onLender = { ...edits, ...byHq, params: idParam, answer: done } as const;

export const lenderEndpoints = {
  'GET /lenders': {
    summary: "The firm's lenders with their rules, by name, the retired ones too",
    access: staff,
    feature: 'lenders',
    answer: data(z.array(lender)),
  },
  'POST /lenders': {
    ...adds,
    ...byHq,
    summary: 'Add a lender. Only the name is required',
    body: lenderBody,
    answer: data(z.object({ id: z.int() })),
  },
  'PATCH /lenders/{id}': {
    ...onLender,
    summary: 'Change, rename or retire a lender. What is left out stays',
    body: lenderBody.extend({ version }),
  },
  'POST /lenders/{id}/merge': {
    ...onLender,
    summary: 'Make this lender part of another, which takes its submissions, names and contacts',
    body: z.object({ into_id: id, version }),
  },
  'DELETE /lenders/{id}': { ...onLender, summary: 'Delete a lender that no submission names', query: versionQuery },
} as const satisfies EndpointTable;
