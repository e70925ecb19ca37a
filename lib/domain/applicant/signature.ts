import { withoutInvisible } from '../text';

/** The box in which a signature is drawn. Its points are whole numbers within it. */
export const SIGNATURE_BOX = { width: 600, height: 300 };

export type Point = [x: number, y: number];

export type Stroke = Point[];

/** A tap or a slip of the finger draws less. */
const LEAST_INK = 150;

function lengthOf(stroke: Stroke): number {
  return stroke.reduce((sum, [x, y], index) => {
    const [fromX, fromY] = stroke[index - 1] ?? [x, y];
    return sum + Math.hypot(x - fromX, y - fromY);
  }, 0);
}

export const isDrawnSignature = (strokes: Stroke[]) =>
  strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0) >= LEAST_INK;

export const isTypedSignature = (name: string) => /\p{L}.*\p{L}/u.test(withoutInvisible(name));

/** For SVG and PDF alike. A single point becomes a dot. */
export const pathOf = (strokes: Stroke[]) =>
  strokes.map((stroke) => `M${stroke[0]?.join(' ')}${stroke.map((point) => `L${point.join(' ')}`).join('')}`).join('');
