import { served } from '../../pool/serve';
import { makePdf, type Typesetter } from '../typesetter';
import { drawPaper } from './draw';
import type { Paper, Seal } from './paper';
import { applySeal, reserveSeal } from './seal';

async function print({ fontsDir, paper, seal }: { fontsDir: string; paper: Paper; seal?: Seal }): Promise<Uint8Array> {
  function draw(typesetter: Typesetter) {
    drawPaper(typesetter, paper);
    if (seal) reserveSeal(typesetter.pdf, paper.madeAt);
  }
  const pdf = await makePdf(fontsDir, `${paper.title}, ${paper.reference}`, draw, paper);
  return seal ? applySeal(pdf, seal, paper.madeAt) : pdf;
}

export type PrintPaper = typeof print;

export default served(print);
