import { on } from 'node:events';
import { Writable } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import excel from 'exceljs';
import { served } from '../pool/serve';
import { type Column, cellFormats, type Piece, type Written } from './sheets';

function addSheet(workbook: excel.Workbook, name: string, given: Column[]) {
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  const columns = given.map((column) => ({ ...column, style: { numFmt: cellFormats[column.format ?? 'text'] } }));
  sheet.columns = columns;
  sheet.getRow(1).font = { bold: true };
  return {
    commit: () => sheet.commit(),
    add(values: Record<string, string | number | null>) {
      const row = sheet.addRow(
        columns.map(({ key, format }) =>
          format === 'date' && values[key] ? new Date(String(values[key])) : values[key],
        ),
      );
      // A shared style object lets the library look it up instead of working it out for every cell.
      for (const [index, { style }] of columns.entries()) row.getCell(index + 1).style = style;
      row.commit();
    },
  };
}

/** Takes pieces from the port until it gets null. */
async function writeWorkbook(_: null, port: MessagePort): Promise<void> {
  const send = (written: Written) => port.postMessage(written);
  const output = new Writable({
    write(bytes: Buffer, _encoding, done) {
      send(new Uint8Array(bytes));
      done();
    },
  });
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true });

  let current: ReturnType<typeof addSheet> | undefined;
  send('ready');
  for await (const [piece] of on(port, 'message') as AsyncIterable<[Piece | null]>) {
    if (!piece) break;
    if ('rows' in piece) for (const row of piece.rows) current?.add(row);
    else {
      current?.commit();
      current = addSheet(workbook, piece.sheet, piece.columns);
    }
    send('ready');
  }
  await workbook.commit();
}

export type WriteWorkbook = typeof writeWorkbook;

export default served(writeWorkbook);
