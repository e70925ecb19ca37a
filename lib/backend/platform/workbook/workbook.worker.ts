import { Writable } from 'node:stream';
import { parentPort } from 'node:worker_threads';
import excel from 'exceljs';
import { giveWayToRequests } from '../threads/serve';
import { type Column, cellFormats, type Piece, type Written } from './sheets';

giveWayToRequests();
const send = (written: Written) => parentPort?.postMessage(written);
const output = new Writable({
  write(bytes: Buffer, _encoding, done) {
    send(new Uint8Array(bytes));
    done();
  },
});
const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true });

function addSheet(name: string, given: Column[]) {
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  const columns = given.map((column) => ({ ...column, style: { numFmt: cellFormats[column.format ?? 'text'] } }));
  sheet.columns = columns;
  sheet.getRow(1).font = { bold: true };
  return {
    commit: () => sheet.commit(),
    add(values: Record<string, string | number | null>) {
      const row = sheet.addRow(
        columns.map(({ key, format }) => (format === 'date' ? new Date(String(values[key])) : values[key])),
      );
      // A shared style object lets the library look it up instead of working it out for every cell.
      for (const [index, { style }] of columns.entries()) row.getCell(index + 1).style = style;
      row.commit();
    },
  };
}

let current: ReturnType<typeof addSheet> | undefined;
parentPort?.on('message', (piece: Piece | null) => {
  if (!piece) return workbook.commit().then(() => send('all'));
  if ('rows' in piece) for (const row of piece.rows) current?.add(row);
  else {
    current?.commit();
    current = addSheet(piece.sheet, piece.columns);
  }
  return send('so far');
});
send('so far');
