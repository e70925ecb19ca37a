import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function ask(program, pdf, argumentsFor) {
  const folder = mkdtempSync(join(tmpdir(), 'poppler-'));
  writeFileSync(join(folder, 'paper.pdf'), pdf);
  const { stdout, error } = spawnSync(program, argumentsFor(join(folder, 'paper.pdf')), { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  if (error) throw error;
  return stdout;
}

/** Page by page, each as one line. */
export const pagesOf = (pdf) =>
  ask('pdftotext', pdf, (file) => ['-layout', file, '-'])
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));

export const textOf = (pdf) => pagesOf(pdf).join('');

/** The certificate is the installation's own, so only the seal is checked. */
export const sealReport = (pdf) => ask('pdfsig', pdf, (file) => ['-nocert', file]);

export const isIntact = (pdf) => /Total document signed[\s\S]*Signature is Valid/.test(sealReport(pdf));
