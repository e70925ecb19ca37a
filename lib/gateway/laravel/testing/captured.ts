import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('./captured/', import.meta.url);

export const capturedNames = readdirSync(FOLDER).map((file) => file.replace('.http', ''));

/** An answer of Laravel 8.83, recorded with invented data. */
export function captured(name) {
  const [head, ...body] = readFileSync(new URL(`${name}.http`, FOLDER), 'utf8').split(/\r?\n\r?\n/);
  const [statusLine, ...lines] = head.split(/\r?\n/);
  const headers = lines.map((line) => line.split(/: (.*)/, 2));
  return new Response(body.join('\n\n'), { status: Number(statusLine.split(' ')[1]), headers });
}
