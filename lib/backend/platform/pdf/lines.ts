import bidiFactory from 'bidi-js';
import type { Font } from './fonts';
import type { Letter } from './letters';

/** What one font draws in one direction. */
export interface Run {
  text: string;
  font: Font;
  width: number;
}

export type Measure = (text: string, font: Font) => number;

/** A letter, and where its text starts in the paragraph. */
type Placed = Letter & { offset: number };

const bidi = bidiFactory();

const BREAKS_AROUND = /^[ \p{Script=Han}\u3000-\u30ff\uff00-\uffef]/u;

export const widthOf = (runs: Run[]) => runs.reduce((sum, run) => sum + run.width, 0);

/** Cuts a list wherever two neighbours do not belong together. */
function groupNeighbours<Item>(items: Item[], belong: (one: Item, next: Item) => boolean): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = [];
  let previous: Item | undefined;
  for (const item of items) {
    if (previous && belong(previous, item)) groups.at(-1)?.push(item);
    else groups.push([item]);
    previous = item;
  }
  return groups;
}

/** Gives the runs of any stretch of a paragraph from left to right. Its first letter decides its direction. */
function arrangerFor(paragraph: string, measure: Measure): (line: Placed[]) => Run[] {
  const embedding = bidi.getEmbeddingLevels(paragraph);
  const levelOf = ({ offset }: Placed) => embedding.levels[offset] ?? 0;
  const shown = (letter: Placed) => (levelOf(letter) % 2 && bidi.getMirroredCharacter(letter.text)) || letter.text;

  return (line) => {
    const [first, last] = [line[0], line.at(-1)];
    if (!first || !last) return [];
    const byOffset = new Map(line.filter(({ text }) => text).map((letter) => [letter.offset, letter]));
    const leftToRight = bidi
      .getReorderedIndices(paragraph, embedding, first.offset, last.offset + last.text.length - 1)
      .flatMap((offset) => byOffset.get(offset) ?? []);
    const runs = groupNeighbours(leftToRight, (one, next) => one.font === next.font && levelOf(one) === levelOf(next));
    return runs.map((letters) => {
      const parts = letters.map(shown);
      // The font's shaper turns any run in the Arabic script round, its digits too.
      const text = (/\p{Script=Arabic}/u.test(parts.join('')) ? parts.toReversed() : parts).join('');
      const { font } = letters[0];
      return { text, font, width: measure(text, font) };
    });
  };
}

/** PDFKit wraps within one font and one direction only, and puts different fonts on different baselines. */
export function breakLines(letters: Letter[], width: number, measure: Measure): Run[][] {
  let paragraph = '';
  const placed = letters.map((letter): Placed => {
    const offset = paragraph.length;
    paragraph += letter.text;
    return { ...letter, offset };
  });
  const arrange = arrangerFor(paragraph, measure);
  // Measured whole, because a joined letter's width depends on its neighbours.
  const fits = (line: Placed[]) => widthOf(arrange(line)) <= width;
  if (fits(placed)) return [arrange(placed)];

  const words = groupNeighbours(placed, (one, next) => !BREAKS_AROUND.test(one.text) && !BREAKS_AROUND.test(next.text));
  const pieces = words.flatMap((word) => (fits(word) ? [word] : word.map((letter) => [letter])));
  const lines: Placed[][] = [];
  let spaces: Placed[] = [];
  for (const piece of pieces) {
    if (piece[0]?.text === ' ') {
      spaces.push(...piece);
      continue;
    }
    const line = lines.at(-1);
    if (line && fits([...line, ...spaces, ...piece])) line.push(...spaces, ...piece);
    else lines.push(piece);
    spaces = [];
  }
  return lines.map(arrange);
}
