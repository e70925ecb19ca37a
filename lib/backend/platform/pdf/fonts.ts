import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font as Face } from 'fontkit';

interface Source {
  name: string;
  /** A joiner changes the shape of its letters. */
  joins?: true;
  rightToLeft?: true;
}

export interface Font extends Source {
  face: Face;
}

export interface Fonts {
  /** The font that has every part of a character, if one does. */
  fontFor(character: string, bold: boolean): Font | undefined;
  latin(bold: boolean): Font;
}

const regular: Source = { name: 'NotoSans_400Regular.ttf' };
const heavy: Source = { name: 'NotoSans_700Bold.ttf' };

// Chinese comes last, because its file of 10 MB is read only when nothing before it will do.
const scripts: (Source & { letters: RegExp })[] = [
  // Not Noto, whose letters share their glyphs, so that a name copied from the PDF would be misspelt.
  { letters: /\p{Script=Arabic}/u, name: 'Vazirmatn_400Regular.ttf', joins: true, rightToLeft: true },
  // It has a row although the Latin font draws it, because a run is shaped by the rules of one script.
  { letters: /\p{Script=Devanagari}/u, name: regular.name, joins: true },
  { letters: /\p{Script=Gurmukhi}/u, name: 'NotoSansGurmukhi_400Regular.ttf', joins: true },
  { letters: /\p{Script=Tamil}/u, name: 'NotoSansTamil_400Regular.ttf', joins: true },
  { letters: /\p{Script=Thai}/u, name: 'NotoSansThai_400Regular.ttf' },
  { letters: /[\p{Script=Han}\u3000-\u30ff\uff00-\uffef]/u, name: 'NotoSansSC_400Regular.ttf' },
];

// Decoding a font's tables takes longer than drawing most documents does, so a thread keeps its faces.
const faces = new Map<string, Face>();

function faceAt(path: string): Face {
  const face = faces.get(path) ?? (create(readFileSync(path)) as Face);
  faces.set(path, face);
  return face;
}

/** The fonts of one document. Each is read when it is first needed. */
export function openFonts(fontsDir: string): Fonts {
  const opened = new Map<Source, Font>();
  function open(source: Source): Font {
    let font = opened.get(source);
    if (!font) {
      font = { ...source, face: faceAt(join(fontsDir, source.name)) };
      opened.set(source, font);
    }
    return font;
  }

  return {
    latin: (bold) => open(bold ? heavy : regular),
    fontFor(character, bold) {
      const codePoints = [...character].map((part) => part.codePointAt(0) ?? 0);
      const ofItsScript = scripts.filter(({ letters }) => letters.test(character));
      const source = [...ofItsScript, bold ? heavy : regular, ...scripts].find((candidate) =>
        codePoints.every((codePoint) => open(candidate).face.hasGlyphForCodePoint(codePoint)),
      );
      return source && open(source);
    },
  };
}
