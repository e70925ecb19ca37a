import { businessDay } from '@/lib/domain/business-time';
import { statusLabel } from '@/lib/domain/statuses';
import type { Operation, StaffContext } from '../../platform/context';
import type { Column, Piece } from '../../platform/workbook/sheets';
import { workbookResponse } from '../../platform/workbook/workbook-response';
import { plainPhone, ROWS_PER_BATCH } from './export-customers';
import type { CaseFilter } from './filter';
import { findCases } from './list';
import { listFilterFor } from './list-filter';
import type { WaitingSlice } from './longest-waiting';
import type { FoundCase } from './rows';

const columns: Column[] = [
  { header: 'Case', key: 'id', width: 9, format: 'whole' },
  { header: 'Name', key: 'customer_name', width: 34 },
  { header: 'IC', key: 'customer_id_card_no', width: 16 },
  { header: 'Phone Number', key: 'customer_phone', width: 16 },
  { header: 'Submitted', key: 'submitted_on', width: 13, format: 'date' },
  { header: 'Status', key: 'status', width: 28 },
  { header: 'In this status since', key: 'since', width: 19, format: 'date' },
  { header: 'Branch', key: 'branch_name', width: 22 },
  { header: 'Lead', key: 'lead_name', width: 26 },
  { header: 'Assignee', key: 'assignee_name', width: 26 },
  { header: 'Lender', key: 'lenders', width: 26 },
  { header: 'Amount (RM)', key: 'amount', width: 16, format: 'money' },
  { header: 'Fee collected (RM)', key: 'fee', width: 18, format: 'money' },
  { header: 'Follow-up', key: 'follow_up_on', width: 13, format: 'date' },
  { header: 'Follow-up note', key: 'follow_up_note', width: 44 },
];

function cellsOf(found: FoundCase, timeZone: string) {
  return {
    ...found,
    customer_phone: plainPhone(found.customer_phone),
    submitted_on: businessDay(found.created_at, timeZone),
    status: statusLabel(found.status),
    since: businessDay(found.status_since, timeZone),
    lenders: found.lenders.join(', '),
    amount: found.amount === null ? null : Number(found.amount),
    fee: found.fee_sen / 100,
  };
}

async function* casesSheet(context: StaffContext, filter: CaseFilter, order?: string): AsyncGenerator<Piece> {
  yield { sheet: 'Cases', columns };
  // A case that is moved meanwhile would come round again among those that have waited least.
  const written = new Set<number>();
  let place: Pick<WaitingSlice, 'after' | 'since'> | undefined = {};
  while (place) {
    const found = await findCases(context, filter, { ...place, offset: 0, limit: ROWS_PER_BATCH }, order);
    const rows = found.filter(({ id }) => !written.has(id));
    for (const {
      id,
      place: { since },
    } of rows)
      if (since !== undefined) written.add(id);
    yield { rows: rows.map(({ place: _, ...row }) => cellsOf(row, context.settings.timeZone)) };
    place = found[ROWS_PER_BATCH - 1]?.place;
  }
}

export const exportCases: Operation<'GET /loans/export'> = async (context, { query }) =>
  workbookResponse(context, 'cases.xlsx', casesSheet(context, await listFilterFor(context, query), query.order));
