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

/** Two debts, a settled case, a prospect, a lost one, and a row that is skipped. Today is 15 June 2026. */
export const OLD_BOOK = `Nama,No. KP,Telefon,Ejen,Status,Tarikh,Jumlah Lulus,Agreed Fee,Yuran,Cawangan,PIC,Gaji,Follow-up,Next action
Devi A/P Raman,900101-14-5678,012-345 6789,Siti Aminah,Disbursed,03/04/2025,70000,"3,500",1000,Melaka,Priya Nair,"4,200",20/6/2026,Ask for the rest
陈美玲,010203-04-0506,,Siti Aminah,Collecting Fees,04/04/2025,50000,4.5%,,,,,1/6/2026,
Lim @ Adam,850505-10-1234,,Zul Hakim,Selesai,05/04/2025,20000,800,800,,,,,
Encik Azlan,,017-555 0101,Siti Aminah,Hot,06/04/2025,,,,,,3000,18/6/2026,
Puan Rosnah,,017-555 0102,,Batal,,,,,,,,,
Paid Without IC,,017-555 0103,,,,,,500,,,,,
`;

/** So many cases of different customers. */
export function longBook(count) {
  const rows = Array.from({ length: count }, (_, row) => `Pelanggan ${row},770707-07-${1000 + row},Disbursed,900,100`);
  return ['Name,IC,Status,Agreed fee,Fee', ...rows].join('\n');
}
