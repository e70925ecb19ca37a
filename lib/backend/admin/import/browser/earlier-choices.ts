import { importLimits, type Meanings } from '@/lib/domain/import';
import type { Db } from '../../../platform/database/database';
import { type Choices, choicesOf, findingsOf, type Layout, WHY_SKIPPED } from './stored';

/** A file of skipped rows has columns of its own before the book's. */
const ownColumnsIn = (headings: string[]) => headings.lastIndexOf(WHY_SKIPPED) + 1;

const signatureOf = (headings: string[]) => headings.slice(ownColumnsIn(headings)).join('\n').trimEnd();

/** Those of the latest import whose skipped rows are still kept, so that these are read alike once they are mended. */
export async function earlierChoices(db: Db): Promise<Partial<Choices>> {
  const earlier = await db
    .selectFrom('imports')
    .selectAll()
    .where('state', 'in', ['importing', 'done', 'stopped'])
    .where('choices', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!earlier) return {};
  const { month_first, takes_prospects, matches, layouts = [] } = choicesOf(earlier);
  const read = (findingsOf(earlier)?.sheets ?? []).filter(({ is_read }) => is_read);
  const latest = read.map(({ headings, columns }) => ({ headings, columns }));
  return { month_first, takes_prospects, matches, layouts: [...latest, ...layouts].slice(0, importLimits.sheets) };
}

/** What the columns meant when a sheet with these headings was last imported. */
export function earlierMeanings(headings: string[], layouts: Layout[]): Meanings | undefined {
  const layout = layouts.find((one) => signatureOf(one.headings) === signatureOf(headings));
  if (!layout) return undefined;
  const meanings = layout.columns.slice(ownColumnsIn(layout.headings));
  return headings.map((_, index) => meanings[index - ownColumnsIn(headings)] ?? null);
}
