import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';

/** A4, in points. */
export const paper = { width: 595.28, height: 841.89 };

/** What lies within the margins. */
export const page = { left: 44, top: 44, width: 507, bottom: 785 };

export const colours = { accent: '#0f5c52', band: '#e8f1ef', muted: '#5b6670', warning: '#b3231f' };

export const small = { size: 8, colour: colours.muted };

const fontFiles = {
  regular: 'NotoSans_400Regular.ttf',
  bold: 'NotoSans_700Bold.ttf',
  chinese: 'NotoSansSC_400Regular.ttf',
  tamil: 'NotoSansTamil_400Regular.ttf',
};

const LINE_HEIGHT = 1.4;
const BASELINE = 1.05;

interface Style {
  width: number;
  size: number;
  bold?: boolean;
  colour?: string;
  align?: 'right' | 'centre';
}

interface Run {
  text: string;
  font: keyof typeof fontFiles;
  width: number;
}

export interface Typesetter {
  pdf: PDFKit.PDFDocument;
  /** Wraps a text in any mix of Latin, Chinese and Tamil. `draw` gives the height at which it ends. */
  set(text: string, style: Style): { height: number; draw(x: number, y: number): number };
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function fontFor(text: string, bold = false): Run['font'] {
  if (/\p{Script=Tamil}/u.test(text)) return 'tamil';
  if (/[\p{Script=Han}\u3000-\u30ff\uff00-\uffef]/u.test(text)) return 'chinese';
  return bold ? 'bold' : 'regular';
}

/** Pieces that one font can draw and that stay on one line: a word, a space or a Chinese character. */
function wordsOf(text: string): string[] {
  // The fonts have no emoji. The replacement character shows that something stood there.
  const drawable = text.replace(/(?![©®™])\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d)*/gu, '\ufffd');
  const word =
    /\p{Script=Tamil}[\p{Script=Tamil}\p{Cf}]*|[^\s\p{Script=Tamil}\p{Script=Han}\u3000-\u30ff\uff00-\uffef]+|./gu;
  return drawable.replace(/\s/g, ' ').match(word) ?? [];
}

// The library wraps within one font only, and puts different fonts on different baselines.
function breakLines(pdf: PDFKit.PDFDocument, text: string, { width, size, bold }: Style): Run[][] {
  const measure = (piece: string): Run => {
    const font = fontFor(piece, bold);
    return { text: piece, font, width: pdf.font(font, size).widthOfString(piece) };
  };
  const pieces = wordsOf(text)
    .map(measure)
    .flatMap((word) =>
      word.width > width ? [...graphemes.segment(word.text)].map(({ segment }) => measure(segment)) : word,
    );

  let line: Run[] = [];
  const lines = [line];
  let used = 0;
  for (const piece of pieces) {
    if (used + piece.width > width) {
      if (piece.text === ' ') continue;
      line = [];
      lines.push(line);
      used = 0;
    }
    used += piece.width;
    const last = line.at(-1);
    if (last?.font !== piece.font) line.push(piece);
    else Object.assign(last, { text: last.text + piece.text, width: last.width + piece.width });
  }
  return lines;
}

function typesetterFor(pdf: PDFKit.PDFDocument): Typesetter {
  return {
    pdf,
    set(text, style) {
      const { size, colour = '#16201e' } = style;
      const lines = breakLines(pdf, text, style);
      const height = lines.length * size * LINE_HEIGHT;
      function draw(left: number, top: number): number {
        for (const [index, runs] of lines.entries()) {
          const spare = style.width - runs.reduce((sum, run) => sum + run.width, 0);
          let x = left + spare * { left: 0, centre: 0.5, right: 1 }[style.align ?? 'left'];
          const y = top + size * (index * LINE_HEIGHT + BASELINE);
          for (const run of runs) {
            pdf
              .font(run.font, size)
              .fillColor(colour)
              .text(run.text, x, y, { lineBreak: false, baseline: 'alphabetic' });
            x += run.width;
          }
        }
        return top + height;
      }
      return { height, draw };
    },
  };
}

/** An A4 document whose pages stay open until `draw` returns. */
export function makePdf(fontsDir: string, title: string, draw: (typesetter: Typesetter) => void): Promise<Buffer> {
  const pdf = new PdfDocument({ size: 'A4', margin: 0, bufferPages: true, lang: 'en', info: { Title: title } });
  for (const [name, file] of Object.entries(fontFiles)) pdf.registerFont(name, join(fontsDir, file));
  draw(typesetterFor(pdf));
  pdf.end();
  return buffer(pdf);
}
