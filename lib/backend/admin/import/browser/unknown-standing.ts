import type { ImportReview } from '@/lib/contract/endpoints/admin/import';
import { foldForSearch } from '@/lib/domain/text';
import type { Db } from '../../../platform/database/database';
import { directoryOf, matchKey } from '../directory';
import type { StoredImport } from '../tables';
import type { Team } from '../team';
import { choicesOf, findingsOf } from './stored';

/** The values that were unknown when the file was read, as they stand now. A team joins while its book waits. */
export async function standingOfUnknown(db: Db, stored: StoredImport, team: Team): Promise<ImportReview['unknown']> {
  const matched = new Map(choicesOf(stored).matches.map(({ kind, text, value }) => [matchKey(kind, text), value]));
  const directory = directoryOf(team);
  const invitations = await db.selectFrom('invitations').select(['name', 'email']).execute();
  const invited = new Set(invitations.flatMap(({ name, email }) => [name, email ?? '']).map(foldForSearch));
  return (findingsOf(stored)?.unknown ?? []).map(({ kind, text, rows }) => {
    const value = matched.get(matchKey(kind, text)) ?? null;
    const isPerson = kind === 'agent' || kind === 'assignee';
    return {
      ...{ kind, text, rows, value },
      is_known_now: value === null && directory[kind](text).length === 1,
      is_invited: value === null && isPerson && invited.has(foldForSearch(text)),
    };
  });
}
