import sharp from 'sharp';
import type { DocumentType } from '@/lib/domain/documents';
import { formatSen } from '@/lib/domain/money';
import { inspectFile } from '../../platform/files/inspect';
import { makePdf } from '../../platform/pdf/typesetter';
import { digest } from '../../platform/secrets';

const bars = (x: number, y: number, widths: number[]) =>
  widths.map((width, line) => `<rect x="${x}" y="${y + 58 * line}" width="${width}" height="24" rx="12"/>`).join('');

const CARD_FRONT = `${bars(60, 330, [430, 340, 390, 250])}
  <rect x="60" y="180" width="120" height="96" rx="14" fill="#d9b44a"/>
  <rect x="660" y="170" width="280" height="370" rx="16" fill="#f2f7fb"/>
  <circle cx="800" cy="310" r="74"/><path d="M684 540a116 130 0 0 1 232 0z"/>`;

const CARD_BACK = `${bars(60, 200, [620, 540, 700, 420])}<rect x="60" y="480" width="880" height="70" rx="8"/>`;

/** A drawing without letters, because a server need not have any font installed. */
function drawCard(shapes: string): Promise<Buffer> {
  const card = `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="630">
    <rect width="1000" height="630" fill="#cfe4f5"/><rect width="1000" height="110" fill="#3d6f9e"/>
    <g fill="#7d9dba">${shapes}</g></svg>`;
  return sharp(Buffer.from(card)).jpeg({ quality: 70 }).toBuffer();
}

function drawStatement(fontsDir: string, title: string, lines: Record<string, string>): Promise<Buffer> {
  return makePdf(fontsDir, title, ({ pdf, set }) => {
    const style = { width: 475, size: 11 };
    let y = set(title, { ...style, size: 22, bold: true }).draw(60, 60);
    y = set('A sample for the demo. Everything in it is invented.', { ...style, colour: '#5b6670' }).draw(60, y) + 24;
    for (const [label, value] of Object.entries(lines)) {
      set(label, style).draw(60, y);
      y = set(value, { ...style, align: 'right' }).draw(60, y) + 16;
      pdf.rect(60, y - 8, style.width, 0.5).fill('#c8d0d6');
    }
  });
}

const factsOf = async (name: string, content: Buffer) => ({
  ...(await inspectFile({ name, content })),
  size: content.byteLength,
  sha256: digest(content),
});

export async function drawSlip(fontsDir: string, sen: number) {
  const content = await drawStatement(fontsDir, 'Transfer Receipt', { To: 'Amanah Advisory', Amount: formatSen(sen) });
  return { content, row: await factsOf('Transfer receipt.pdf', content) };
}

export async function drawSamples(fontsDir: string) {
  const statement = (title: string, lines: Record<string, string>) => drawStatement(fontsDir, title, lines);
  const paySlip = { 'Basic salary': 'RM 4,800.00', EPF: '- RM 528.00', Tax: '- RM 112.00', 'Net pay': 'RM 4,160.00' };
  const account = {
    Opening: 'RM 1,250.40',
    'Paid in': 'RM 4,160.00',
    'Paid out': 'RM 3,720.15',
    Closing: 'RM 1,690.25',
  };
  const samples: [DocumentType, string, Buffer][] = [
    ['id_card', 'IC front.jpg', await drawCard(CARD_FRONT)],
    ['id_card', 'IC back.jpg', await drawCard(CARD_BACK)],
    ['pay_slip', 'Pay slip.pdf', await statement('Pay Slip', paySlip)],
    ['bank_statement', 'Bank statement.pdf', await statement('Bank Statement', account)],
    ['epf', 'EPF statement.pdf', await statement('EPF Statement', { 'Total savings': 'RM 68,420.00' })],
    ['agreement', 'Agreement.pdf', await statement('Advisory Agreement', { 'Fee is due': 'On disbursement' })],
  ];
  return Promise.all(
    samples.map(async ([document_type, name, content], sort_order) => ({
      content,
      row: { ...(await factsOf(name, content)), document_type, sort_order },
    })),
  );
}
