import { documentLabels } from '@/lib/domain/application/labels';
import { omissions } from '@/lib/domain/bank-pack';
import { colours, makePdf, page, small } from '../../platform/pdf/typesetter';
import type { PackOrder } from './bank-pack.worker';

const columns = { type: 120, name: 215, place: 160 };
const ROW_PADDING = 6;

const pageRange = (first: number, count: number) =>
  count === 1 ? `Page ${first}` : `Pages ${first} to ${first + count - 1}`;

/** Names every chosen document, with its pages or the reason why it has none. */
export function drawContents({ fontsDir, profile, documents, bank = '' }: PackOrder, pagesBefore: number) {
  return makePdf(fontsDir, '', ({ pdf, set, setWarning }) => {
    const { left, top, width } = page;
    let y = set('Documents', { width, size: 15, bold: true, colour: colours.accent }).draw(left, top) + 8;
    set(`Case #${profile.id}`, { ...small, width, align: 'right' }).draw(left, top + 7);
    pdf.rect(left, y, width, 1.5).fill(colours.accent);
    y += 1.5;
    const warning = setWarning([bank, ...documents.map(({ name }) => name)], width);
    if (warning.height) y = warning.draw(left, y + ROW_PADDING);

    let nextPage = pagesBefore + 1;
    for (const { type, name, outcome } of documents) {
      const isIncluded = typeof outcome !== 'string';
      const place = isIncluded ? pageRange(nextPage, outcome.pages.length) : `Left out: ${omissions[outcome]}`;
      if (isIncluded) nextPage += outcome.pages.length;
      const fileName = set(name, { width: columns.name, size: 9 });
      if (y + fileName.height + 2 * ROW_PADDING > page.bottom) {
        pdf.addPage();
        y = top;
      }
      y += ROW_PADDING;
      set(documentLabels[type], { width: columns.type, size: 9, bold: true }).draw(left, y);
      const bottom = fileName.draw(left + columns.type, y);
      const colour = isIncluded ? colours.muted : colours.warning;
      set(place, { width: columns.place, size: 9, colour, align: 'right' }).draw(left + width - columns.place, y);
      y = bottom + ROW_PADDING;
      pdf.rect(left, y, width, 0.5).fill(colours.band);
    }
  });
}
