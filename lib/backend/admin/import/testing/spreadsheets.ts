import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import excel from 'exceljs';
import { scratchFolder } from '../../backup/testing/archives';

export async function saved(content) {
  const file = join(await scratchFolder(), 'cases');
  await writeFile(file, content);
  return file;
}

/** `sheets` maps each name to its rows. */
export async function workbook(sheets, adjust = () => {}) {
  const book = new excel.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  adjust(book);
  return Buffer.from(await book.xlsx.writeBuffer());
}

export async function importInto(portal, content, options = {}) {
  return portal.backend.importCases(await saved(content), { agent: 'colleague@teguh.test', ...options });
}
