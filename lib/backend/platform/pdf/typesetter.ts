import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { type Font, type Fonts, openFonts } from './fonts';
import { lettersOf, STAND_IN } from './letters';
import { breakLines, type Measure, widthOf } from './lines';

/** A4, in points. */
export const paper = { width: 595.28, height: 841.89 };

/** What lies within the margins. */
export const page = { left: 44, top: 44, width: 507, bottom: 785 };

export const colours = { accent: '#0f5c52', band: '#e8f1ef', muted: '#5b6670', warning: '#b3231f' };

export const small = { size: 8, colour: colours.muted };

const LINE_HEIGHT = 1.4;
const BASELINE = 1.05;

export interface Style {
  width: number;
  size: number;
  bold?: boolean;
  colour?: string;
  align?: 'right' | 'centre';
}

export interface Block {
  height: number;
  /** Gives the height at which the block ends. */
  draw(x: number, y: number): number;
}

export interface Typesetter {
  pdf: PDFKit.PDFDocument;
  /** Wraps a text in any mix of scripts and directions. What no font has is drawn as a stand-in. */
  set(text: string, style: Style): Block;
  /** The same line by line, for a text that may run over the end of a page. */
  setLines(text: string, style: Style): Block[];
  /** The characters of a text that `set` draws as a stand-in, each once. */
  undrawable(text: string): string[];
  /** Tells the reader about the stand-ins in these texts. Without any, it draws nothing and has no height. */
  setWarning(texts: string[], width: number): Block;
}

const MOST_NAMED = 8;

const codePointsOf = (character: string) =>
  [...character].map((part) => `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`).join(' ');

/** The code points let a reader look a character up. */
function warningAbout(characters: string[]): string {
  const named = characters.slice(0, MOST_NAMED).map(codePointsOf).join(', ');
  const others = characters.length > MOST_NAMED ? ` and ${characters.length - MOST_NAMED} more` : '';
  return `${STAND_IN} stands for a character that cannot be printed here (${named}${others}). Please ask for the exact spelling.`;
}

/** Without a list of features, PDFKit shapes each word apart and places the words from left to right. */
const shaping = (font: Font) => (font.rightToLeft ? { features: [] } : {});

export const stacked = (blocks: Block[]): Block => ({
  height: blocks.reduce((sum, { height }) => sum + height, 0),
  draw: (left, top) => blocks.reduce((y, block) => block.draw(left, y), top),
});

function typesetterFor(pdf: PDFKit.PDFDocument, fonts: Fonts): Typesetter {
  // PDFKit also takes a face that fontkit has opened, which its type declarations leave out.
  const inFont = ({ face }: Font, size: number) => pdf.font(face as unknown as Buffer, size);

  function setLines(text: string, style: Style): Block[] {
    const { size, colour = '#16201e' } = style;
    const measure: Measure = (run, font) => inFont(font, size).widthOfString(run, shaping(font));
    const height = size * LINE_HEIGHT;
    return breakLines(lettersOf(text, fonts, style.bold), style.width, measure).map((runs) => ({
      height,
      draw(left, top) {
        let x = left + (style.width - widthOf(runs)) * { left: 0, centre: 0.5, right: 1 }[style.align ?? 'left'];
        for (const run of runs) {
          inFont(run.font, size).fillColor(colour);
          pdf.text(run.text, x, top + size * BASELINE, {
            ...shaping(run.font),
            lineBreak: false,
            baseline: 'alphabetic',
          });
          x += run.width;
        }
        return top + height;
      },
    }));
  }

  const set = (text: string, style: Style) => stacked(setLines(text, style));

  const undrawable = (text: string) => [...new Set(lettersOf(text, fonts).flatMap(({ standsFor }) => standsFor ?? []))];

  function setWarning(texts: string[], width: number): Block {
    const characters = [...new Set(texts.flatMap(undrawable))];
    if (characters.length === 0) return { height: 0, draw: (_left, top) => top };
    return set(warningAbout(characters), { ...small, width, colour: colours.warning });
  }

  return { pdf, set, setLines, undrawable, setWarning };
}

/** An A4 document whose pages stay open until `draw` returns. */
export function makePdf(
  fontsDir: string,
  title: string,
  draw: (typesetter: Typesetter) => void,
  { language = 'en', madeAt = Date.now() } = {},
): Promise<Buffer> {
  const info = { Title: title, CreationDate: new Date(madeAt) };
  const pdf = new PdfDocument({ size: 'A4', margin: 0, bufferPages: true, lang: language, info });
  draw(typesetterFor(pdf, openFonts(fontsDir)));
  pdf.end();
  return buffer(pdf);
}
