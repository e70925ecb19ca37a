export const ROUNDS = 3;

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? Number.NaN;
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Each figure is its own median of the rounds. */
export function mediansOf<Name extends string>(rounds: Record<Name, number>[]): Record<Name, number> {
  const names = Object.keys(rounds[0] ?? {}) as Name[];
  return Object.fromEntries(names.map((name) => [name, median(rounds.map((figures) => figures[name]))])) as Record<
    Name,
    number
  >;
}

export async function medianOfRounds<Name extends string>(round: () => Promise<Record<Name, number>>) {
  const rounds: Record<Name, number>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  return mediansOf(rounds);
}

export const times = (ratio: number) => `${ratio.toFixed(1)}×`;

export const verdict = (met: boolean, target: string) => `${target}: ${met ? 'met' : '**missed**'}`;

export type Row = (string | number)[];

/** As Markdown, for docs/performance.md. */
export function printTable(title: string, header: string[], rows: Row[]): void {
  const cell = (value: string | number) =>
    typeof value === 'number' ? value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 }) : value;
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
