import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import excel from 'exceljs';
import JsZip from 'jszip';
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

const SCHEMAS = 'http://schemas.openxmlformats.org';

function links(type, target) {
  const link = `<Relationship Id="a" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${link}</Relationships>`;
}

export const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

/** As programs other than Excel write one. `rows` holds each cell's XML, and `target` is the link to `sheet`. */
export function bareWorkbook(rows, { folder = 'xl/', main = 'workbook.xml', sheet = 's.xml', target = sheet } = {}) {
  const namespaces = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`;
  const data = rows.map((cells) => `<row>${cells.join('')}</row>`).join('');
  return new JsZip()
    .file('_rels/.rels', links('officeDocument', folder + main))
    .file(folder + main, `<workbook ${namespaces}><sheets><sheet name="Kes" sheetId="1" r:id="a"/></sheets></workbook>`)
    .file(`${folder}_rels/${main}.rels`, links('worksheet', target))
    .file(folder + sheet, `<worksheet ${namespaces}><sheetData>${data}</sheetData></worksheet>`)
    .generateAsync({ type: 'nodebuffer' });
}

export async function importInto(portal, content, options = {}) {
  return portal.backend.importCases(await saved(content), { agent: 'colleague@teguh.test', ...options });
}
