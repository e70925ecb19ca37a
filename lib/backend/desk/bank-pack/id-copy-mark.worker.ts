import { idCopyMark } from '@/lib/domain/bank-pack';
import { Pdf } from '../../platform/pdf/pdfium/document';
import type { Engine } from '../../platform/pdf/pdfium/engine';
import { servedWithPdfium } from '../../platform/pdf/pdfium/serve';
import { colours, makePdf } from '../../platform/pdf/typesetter';

const SLANT_DEGREES = 18;
const band = { width: 440, padding: 5, rule: 1.5 };
const PIXELS = 900_000;

/** The words between two slanted lines, as Malaysians cross a copy of an ID card by hand, on a clear ground. */
async function drawMark(engine: Engine, { fontsDir, bank }: { fontsDir: string; bank: string }) {
  const drawn = await makePdf(fontsDir, '', ({ pdf, set }) => {
    const { width, padding, rule } = band;
    const words = set(idCopyMark(bank), { width, size: 17, bold: true, colour: colours.warning, align: 'centre' });
    const height = words.height + 2 * padding;
    const slant = (SLANT_DEGREES * Math.PI) / 180;
    const [cos, sin] = [Math.cos(slant), Math.sin(slant)];
    pdf.addPage({ size: [width * cos + height * sin, width * sin + height * cos], margin: 0 });
    pdf
      .translate(0, width * sin)
      .rotate(-SLANT_DEGREES)
      .opacity(0.55);
    words.draw(0, padding);
    pdf
      .rect(0, 0, width, rule)
      .rect(0, height - rule, width, rule)
      .fill(colours.warning);
  });
  return Pdf.open(engine, drawn).withPage(1, (page) => page.render(PIXELS, 'none'));
}

export type DrawMark = typeof drawMark;

export default servedWithPdfium(drawMark);
