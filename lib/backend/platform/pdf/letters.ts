import { cleanLine, withoutInvisible } from '@/lib/domain/text';
import type { Font, Fonts } from './fonts';

/** A character as a reader counts it, with its marks. */
export interface Letter {
  text: string;
  font: Font;
  /** The character that no font has, when `text` is the stand-in. */
  standsFor?: string;
}

export const STAND_IN = '\ufffd';

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** In the order of reading, as one paragraph. */
export function lettersOf(text: string, fonts: Fonts, bold = false): Letter[] {
  const visible = cleanLine(withoutInvisible(text)).replace(/\s/g, ' ').normalize();
  const letters: Letter[] = [];
  for (const { segment } of graphemes.segment(visible)) {
    const bare = segment.replace(/\p{Join_Control}/gu, '');
    const before = letters.at(-1)?.font;
    // Jawi words stay in one run, or a viewer would copy them in the wrong order.
    const font = bare === ' ' && before?.rightToLeft ? before : fonts.fontFor(bare, bold);
    if (font) letters.push({ text: font.joins ? segment : bare, font });
    else letters.push({ text: STAND_IN, font: fonts.latin(bold), standsFor: segment });
  }
  return letters;
}
