import { type Block, colours, page, type Style, small, stacked, type Typesetter } from '../typesetter';
import type { Paper, Part } from './paper';

const RULE = '#c8d0d6';
const BODY = { size: 10, width: page.width };
const LABEL_WIDTH = 140;
const SUMS_WIDTH = 290;
/** `roomBelow` asks for a little more than the signature's lines take. */
const CLOSING_SLACK = 15;
const SIGNATURE = { width: 200, height: 100 };

type Cell = [x: number, block: Block];

const gap = (height: number): Block => ({ height, draw: (_left, top) => top + height });

function sideBySide(cells: Cell[], padding = 2): Block {
  const height = Math.max(...cells.map(([, block]) => block.height)) + 2 * padding;
  function draw(left: number, top: number) {
    for (const [x, block] of cells) block.draw(left + x, top + padding);
    return top + height;
  }
  return { height, draw };
}

function rule({ pdf }: Typesetter, width: number, height = 0.5, colour = RULE): Block {
  function draw(left: number, top: number) {
    pdf.rect(left, top, width, height).fill(colour);
    return top + height;
  }
  return { height, draw };
}

const setParagraphs = ({ set }: Typesetter, text: string, style: Style) =>
  stacked(text.split('\n').map((line) => set(line, style)));

function table(typesetter: Typesetter, { columns, rows }: Extract<Part, { rows: unknown }>): Block[] {
  const unit = page.width / columns.reduce((sum, { share }) => sum + share, 0);
  function row(texts: string[], style: Partial<Style>): Block {
    let x = 0;
    const cells = columns.map(({ share, isAmount }, index): Cell => {
      const place = {
        size: 9.5,
        width: share * unit - (isAmount ? 0 : 8),
        ...(isAmount && { align: 'right' as const }),
      };
      x += share * unit;
      return [x - share * unit, typesetter.set(texts[index] ?? '', { ...place, ...style })];
    });
    return stacked([sideBySide(cells, 5), rule(typesetter, page.width)]);
  }
  const headers = columns.map(({ header }) => header);
  return [row(headers, { ...small, bold: true }), ...rows.map((texts) => row(texts, {})), gap(6)];
}

function signature(typesetter: Typesetter, signed: Extract<Part, { signature: unknown }>['signature']): Block {
  const line = [gap(4), rule(typesetter, SIGNATURE.width * 1.5), gap(4)];
  if (typeof signed === 'string') return stacked([gap(16), typesetter.set(signed, { ...BODY, size: 18 }), ...line]);
  const scale = SIGNATURE.width / signed.width;
  const draw = (left: number, top: number) => {
    const { pdf } = typesetter;
    pdf.save().translate(left, top).scale(scale).path(signed.path);
    pdf
      .lineWidth(1.4 / scale)
      .lineCap('round')
      .lineJoin('round')
      .stroke('#14286e')
      .restore();
    return top + signed.height * scale;
  };
  return stacked([{ height: signed.height * scale, draw }, ...line]);
}

/** A page may end between any two of the blocks. */
function blocksOf(typesetter: Typesetter, part: Exclude<Part, string>): Block[] {
  const { set, setLines } = typesetter;
  if ('heading' in part) {
    return [stacked([gap(8), set(part.heading, { ...BODY, size: 11, bold: true, colour: colours.accent }), gap(3)])];
  }
  if ('text' in part) return [...setLines(part.text, { ...BODY, ...(part.isSmall && small) }), gap(6)];
  if ('rows' in part) return table(typesetter, part);
  if ('signature' in part) return [signature(typesetter, part.signature)];
  if ('facts' in part) {
    const rows = part.facts.map(([label, value]) =>
      sideBySide([
        [0, set(label, { ...BODY, colour: colours.muted, width: LABEL_WIDTH - 8 })],
        [LABEL_WIDTH, setParagraphs(typesetter, value, { ...BODY, width: page.width - LABEL_WIDTH })],
      ]),
    );
    return [...rows, gap(10)];
  }
  const sums = part.sums.map(([label, value], index) => {
    const style = { size: 10, width: SUMS_WIDTH, bold: index === part.sums.length - 1 };
    const x = page.width - SUMS_WIDTH;
    return sideBySide([
      [x, set(label, { ...style, width: SUMS_WIDTH - 110 })],
      [x, set(value, { ...style, align: 'right' })],
    ]);
  });
  return [stacked(sums), gap(10)];
}

function letterhead(typesetter: Typesetter, { title, reference, firm }: Paper): Block {
  const { set } = typesetter;
  const [left, right] = [{ width: 290 }, { width: page.width - 300, align: 'right' as const }];
  const name = set(firm.name, { ...left, size: 15, bold: true, colour: colours.accent });
  const contact = firm.lines.map((line) => set(line, { ...small, ...left }));
  const heading = [set(title, { ...right, size: 15, bold: true }), set(reference, { ...small, ...right, size: 10 })];
  const top = sideBySide([
    [0, stacked([name, ...contact])],
    [300, stacked(heading)],
  ]);
  return stacked([top, gap(8), rule(typesetter, page.width, 1.5, colours.accent), gap(14)]);
}

function drawFooters({ pdf, set }: Typesetter, { title, reference }: Paper): void {
  const style = { ...small, size: 7, width: page.width };
  const { count } = pdf.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index);
    set(`${title}  ·  ${reference}`, style).draw(page.left, page.bottom + 14);
    set(`${index + 1} / ${count}`, { ...style, align: 'right' }).draw(page.left, page.bottom + 14);
  }
}

/** What must still fit below a heading, so that it is not left alone. A signature keeps its name beneath it too. */
function roomBelow(part: Exclude<Part, string>, next: Part | undefined): number {
  if ('signature' in part) return 70;
  if (!('heading' in part)) return 0;
  return typeof next === 'object' && 'signature' in next ? SIGNATURE.height + 80 : 40;
}

/**
 * A signature alone on a page could belong to any text. So the last paragraph goes with it, and that paragraph's
 * heading too if it has no other. This is where they begin, or -1.
 */
function closingOf(parts: Part[]): number {
  const has = (key: string) => (part: Part | undefined) => typeof part === 'object' && key in part;
  const signed = parts.findIndex(has('signature'));
  const lastText = parts.slice(0, Math.max(signed, 0)).findLastIndex(has('text'));
  return has('heading')(parts[lastText - 1]) ? lastText - 1 : lastText;
}

/** Of these parts up to the next page. */
function heightOf(typesetter: Typesetter, parts: Part[]): number {
  const [part, ...rest] = parts;
  if (!part || part === 'new page') return 0;
  return stacked(blocksOf(typesetter, part)).height + heightOf(typesetter, rest);
}

export function drawPaper(typesetter: Typesetter, paper: Paper): void {
  const warning = typesetter.setWarning([JSON.stringify([paper.firm, paper.parts])], page.width);
  let y = stacked([letterhead(typesetter, paper), warning]).draw(page.left, page.top);
  function turnPage() {
    typesetter.pdf.addPage();
    y = page.top;
  }
  const closing = closingOf(paper.parts);
  for (const [index, part] of paper.parts.entries()) {
    if (index === closing) {
      const height = heightOf(typesetter, paper.parts.slice(index));
      // A longer one would leave much of a page empty.
      if (y + height + CLOSING_SLACK > page.bottom && height < (page.bottom - page.top) / 2) turnPage();
    }
    if (part === 'new page') turnPage();
    else {
      for (const block of blocksOf(typesetter, part)) {
        if (y + block.height + roomBelow(part, paper.parts[index + 1]) > page.bottom) turnPage();
        y = block.draw(page.left, y);
      }
    }
  }
  drawFooters(typesetter, paper);
}
