import type { PassThrough } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { endpoints } from '@/lib/contract/table';
import { formatPhone } from '@/lib/domain/phone';
import type { Operation, StaffContext } from '../platform/context';
import { fileResponse } from '../platform/file-response';
import { streamed, untilDrained } from '../platform/streams';
import { type CaseFilter, filterFor } from './filter';
import { findCustomers } from './find';

const ROWS_PER_BATCH = 200;
const TEXT_FORMAT = '@';

const columns = [
  { header: 'Name', key: 'customer_name', width: 34 },
  { header: 'IC', key: 'customer_id_card_no', width: 16 },
  { header: 'Phone Number', key: 'customer_phone', width: 16 },
  { header: 'Address', key: 'customer_home_address', width: 60 },
  { header: 'Company', key: 'employment_company_name', width: 34 },
  { header: 'Occupation', key: 'employment_position', width: 26 },
] as const;

/** `0123456789`, as it is dialled. */
const plainPhone = (stored: string) => formatPhone(stored).replace(/[\s-]/g, '');

async function writeWorkbook(context: StaffContext, filter: CaseFilter, output: PassThrough): Promise<void> {
  // Loaded on first use, because it is large and exports are rare.
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true });
  const sheet = workbook.addWorksheet('Customers', { views: [{ state: 'frozen', ySplit: 1 }] });
  const style = { numFmt: TEXT_FORMAT };
  sheet.columns = columns.map((column) => ({ ...column, style }));
  sheet.getRow(1).font = { bold: true };

  let after: number | undefined;
  do {
    const customers = await findCustomers(context, filter, { after, offset: 0, limit: ROWS_PER_BATCH });
    for (const customer of customers) {
      const row = sheet.addRow({
        ...customer,
        customer_phone: customer.customer_phone && plainPhone(customer.customer_phone),
      });
      // One shared style object lets the library look it up instead of working it out for every cell.
      row.eachCell((cell) => {
        cell.style = style;
      });
      row.commit();
    }
    after = customers[ROWS_PER_BATCH - 1]?.cursor;
    await letOthersRun();
    await untilDrained(output);
  } while (after !== undefined && !output.destroyed);
  if (!output.destroyed) await workbook.commit();
}

export const exportCustomers: Operation<'GET /loans/toExcel'> = async (context, { query }) => {
  const filter = filterFor(context.caller, query);
  const workbook = streamed(context, (output) => writeWorkbook(context, filter, output));
  return fileResponse(workbook, { name: 'users.xlsx', mediaType: endpoints['GET /loans/toExcel'].answer.mediaType });
};
