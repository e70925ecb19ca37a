import { formatPhone } from '@/lib/domain/phone';
import type { Operation, StaffContext } from '../../platform/context';
import type { Piece } from '../../platform/workbook/sheets';
import { workbookResponse } from '../../platform/workbook/workbook-response';
import type { CaseFilter } from './filter';
import { findCustomers } from './find';
import { listFilterFor } from './list-filter';

/** Small, because on SQLite every other request waits for each batch. */
export const ROWS_PER_BATCH = 100;

const columns = [
  { header: 'Name', key: 'customer_name', width: 34 },
  { header: 'IC', key: 'customer_id_card_no', width: 16 },
  { header: 'Phone Number', key: 'customer_phone', width: 16 },
  { header: 'Address', key: 'customer_home_address', width: 60 },
  { header: 'Company', key: 'employment_company_name', width: 34 },
  { header: 'Occupation', key: 'employment_position', width: 26 },
];

/** `0123456789`, as it is dialled. */
export const plainPhone = (stored: string | null) => stored && formatPhone(stored).replace(/[\s-]/g, '');

async function* customersSheet(context: StaffContext, filter: CaseFilter): AsyncGenerator<Piece> {
  yield { sheet: 'Customers', columns };
  let after: number | undefined;
  do {
    const customers = await findCustomers(context, filter, { after, offset: 0, limit: ROWS_PER_BATCH });
    yield { rows: customers.map((customer) => ({ ...customer, customer_phone: plainPhone(customer.customer_phone) })) };
    after = customers[ROWS_PER_BATCH - 1]?.cursor;
  } while (after !== undefined);
}

export const exportCustomers: Operation<'GET /loans/toExcel'> = async (context, { query }) =>
  workbookResponse(context, 'users.xlsx', customersSheet(context, await listFilterFor(context, query)));
