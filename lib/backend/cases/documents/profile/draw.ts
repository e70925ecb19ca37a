import { type Application, fields, fieldsIn, sections } from '@/lib/domain/application/fields';
import { formatField } from '@/lib/domain/application/format';
import { choiceLabels, documentLabels, fieldLabels, sectionTitles } from '@/lib/domain/application/labels';
import { type CalendarDate, formatDate } from '@/lib/domain/calendar';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import { formatPhone } from '@/lib/domain/phone';
import type { BusinessContact } from '@/lib/domain/privacy-notice';
import { inOneLine } from '../../../firm/business/letterhead';
import { colours, makePdf, page, small, type Typesetter } from '../../../platform/pdf/typesetter';

export interface Profile {
  id: number;
  application: Application;
  business: BusinessContact;
  advisor: string;
  /** One entry for each file. */
  documents: DocumentType[];
  submittedOn: CalendarDate;
  consentOn: CalendarDate | null;
  preparedOn: CalendarDate;
}

interface Cell {
  label: string;
  value: string;
  columns: number;
}

const COLUMNS = 3;
const GUTTER = 14;
const LABEL_HEIGHT = 12;

function cellsBySection({ application, documents }: Profile): [string, Cell[]][] {
  const held = documentTypes.flatMap((type) => {
    const count = documents.filter((document) => document === type).length;
    return count ? `${documentLabels[type]} (${count})` : [];
  });
  const entered = sections.map((section): [string, Cell[]] => [
    sectionTitles[section],
    fieldsIn(section).map((name) => ({
      label: fieldLabels[name],
      // An address is run into one paragraph, so that its line breaks cannot push it off the page.
      value: inOneLine(formatField(name, application[name], choiceLabels)),
      columns: fields[name].kind === 'address' ? 2 : 1,
    })),
  ]);
  return [...entered, [sectionTitles.documents, [{ label: 'On file', value: held.join(', '), columns: COLUMNS }]]];
}

function inRows(cells: Cell[]): Cell[][] {
  const rows: Cell[][] = [];
  let used = COLUMNS;
  for (const cell of cells) {
    if (used + cell.columns > COLUMNS) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(cell);
    used += cell.columns;
  }
  return rows;
}

function drawHeader({ pdf, set }: Typesetter, { id, business, application, advisor, submittedOn }: Profile): number {
  const { left, top, width } = page;
  const contact = [business.phone && formatPhone(business.phone), business.email].filter(Boolean).join('  ·  ');
  set('Applicant Profile', { width, size: 15, bold: true, align: 'right' }).draw(left, top);
  set(`Case #${id}  ·  Submitted ${formatDate(submittedOn)}`, { ...small, width, align: 'right' }).draw(left, top + 22);
  let y = set(business.name, { width: 320, size: 15, bold: true, colour: colours.accent }).draw(left, top);
  y = set(contact, { ...small, width: 320 }).draw(left, y + 1) + 8;
  pdf.rect(left, y, width, 1.5).fill(colours.accent);
  y = set(application.customer_name ?? '', { width, size: 18, bold: true }).draw(left, y + 12);
  return set(`Advisor: ${advisor}`, { ...small, size: 9, width }).draw(left, y) + 12;
}

/** Above the answers, so that it is read before a name is copied. */
function drawWarning({ setWarning }: Typesetter, { business, advisor }: Profile, cells: Cell[], top: number): number {
  const texts = [business.name, business.email ?? '', advisor, ...cells.map(({ value }) => value)];
  const warning = setWarning(texts, page.width);
  return warning.height ? warning.draw(page.left, top - 6) + 6 : top;
}

function drawSection({ pdf, set }: Typesetter, title: string, cells: Cell[], top: number): number {
  const columnWidth = (page.width - 16 + GUTTER) / COLUMNS;
  let y = top;
  for (const [index, row] of inRows(cells).entries()) {
    const laidOut = row.map((cell) => {
      const width = cell.columns * columnWidth - GUTTER;
      return { ...cell, width, text: set(cell.value || '–', { width, size: 10 }) };
    });
    const height = LABEL_HEIGHT + Math.max(...laidOut.map(({ text }) => text.height));
    const titleHeight = index === 0 ? 26 : 0;
    if (y + titleHeight + height > page.bottom) {
      pdf.addPage();
      y = page.top;
    }
    if (index === 0) {
      pdf.rect(page.left, y, page.width, 20).fill(colours.band);
      set(title, { width: page.width, size: 10, bold: true, colour: colours.accent }).draw(page.left + 8, y + 3);
      y += titleHeight;
    }
    let x = page.left + 8;
    for (const { label, text, width } of laidOut) {
      set(label, { ...small, width }).draw(x, y);
      text.draw(x, y + LABEL_HEIGHT);
      x += width + GUTTER;
    }
    y += height + 7;
  }
  return y + 4;
}

function drawFooters({ pdf, set }: Typesetter, { consentOn, preparedOn }: Profile): void {
  const consent = consentOn ? ` The applicant consented to its use on ${formatDate(consentOn)}.` : '';
  const notice = `Private and confidential, as stated by the applicant.${consent} Prepared ${formatDate(preparedOn)}.`;
  const style = { ...small, size: 7, width: page.width };
  const { count } = pdf.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index);
    set(notice, style).draw(page.left, page.bottom + 14);
    set(`Page ${index + 1} of ${count}`, { ...style, align: 'right' }).draw(page.left, page.bottom + 14);
  }
}

/** For a bank, so it leaves out the status, the log and the firm's fee. */
export function drawProfile(fontsDir: string, profile: Profile): Promise<Buffer> {
  return makePdf(fontsDir, `Applicant Profile, case #${profile.id}`, (typesetter) => {
    const filled = cellsBySection(profile);
    const allCells = filled.flatMap(([, cells]) => cells);
    let y = drawWarning(typesetter, profile, allCells, drawHeader(typesetter, profile));
    for (const [title, cells] of filled) y = drawSection(typesetter, title, cells, y);
    drawFooters(typesetter, profile);
  });
}
