import { PDFDocument, type PDFPage, radians } from '@cantoo/pdf-lib';
import { idCopyMark } from '@/lib/domain/bank-pack';
import { colours, makePdf, paper } from '../../platform/pdf/typesetter';

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Marker = (page: PDFPage, area: Area) => void;

const SLANT = Math.PI / 10;
/** The words between two lines, as Malaysians cross a copy of an ID card by hand. */
const band = { width: 440, padding: 5, spacing: 170 };

async function embedBand(pack: PDFDocument, fontsDir: string, bank: string) {
  let height = 0;
  const drawn = await makePdf(fontsDir, '', ({ pdf, set }) => {
    const style = { width: band.width, size: 17, bold: true, colour: colours.warning, align: 'centre' } as const;
    height = set(idCopyMark(bank), style).draw(0, band.padding) + band.padding;
    pdf
      .rect(0, 0, band.width, 1.5)
      .rect(0, height - 1.5, band.width, 1.5)
      .fill(colours.warning);
  });
  const source = (await PDFDocument.load(drawn)).getPage(0);
  return pack.embedPage(source, { left: 0, right: band.width, top: paper.height, bottom: paper.height - height });
}

/** Repeats the band down the area, since a card may lie anywhere on a scanned page. */
export async function markerFor(pack: PDFDocument, fontsDir: string, bank: string): Promise<Marker> {
  const embedded = await embedBand(pack, fontsDir, bank);
  return (page, area) => {
    const turn = (page.getRotation().angle * Math.PI) / 180;
    const [across, down] = page.getRotation().angle % 180 ? [area.height, area.width] : [area.width, area.height];
    const scale = Math.min(across * 0.9, down * 2) / band.width;
    const { width, height } = embedded.scale(scale);
    const count = Math.min(Math.max(1, Math.floor(down / (band.spacing * scale))), 12);
    const [cos, sin] = [Math.cos(turn + SLANT), Math.sin(turn + SLANT)];
    for (let index = 0; index < count; index++) {
      const offset = ((index + 0.5) / count - 0.5) * down;
      const centreX = area.x + area.width / 2 - offset * Math.sin(turn);
      const centreY = area.y + area.height / 2 + offset * Math.cos(turn);
      // It is turned about its lower left corner.
      const x = centreX - (width * cos - height * sin) / 2;
      const y = centreY - (width * sin + height * cos) / 2;
      page.drawPage(embedded, { x, y, width, height, rotate: radians(turn + SLANT), opacity: 0.5 });
    }
  };
}
