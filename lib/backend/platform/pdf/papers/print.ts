import type { Services } from '../../context';
import { MINUTE } from '../../durations';
import { fileResponse } from '../../file-response';
import { inThread } from '../../pool/threads';
import { type Asker, inTurn } from '../../pool/turns';
import type { Paper, Seal } from './paper';
import type { PrintPaper } from './paper.worker';

export async function printPaper({ settings }: Services, asker: Asker, paper: Paper, seal?: Seal): Promise<Buffer> {
  const order = { fontsDir: settings.fontsDir, paper, seal };
  const terms = { signal: asker.signal, milliseconds: MINUTE };
  return Buffer.from(await inTurn('paper', asker, () => inThread<PrintPaper>('paper', order, terms)));
}

export const pdfResponse = (pdf: Buffer, name: string) => fileResponse(pdf, { name, mediaType: 'application/pdf' });
