import type { ImportReview } from '@/lib/contract/endpoints/admin/import';
import { foldForSearch } from '@/lib/domain/text';
import { selectInvitations } from '../../../firm/invitations/stored';
import type { Db } from '../../../platform/database/database';
import { directoryOf, matchKey } from '../directory';
import type { StoredImport } from '../tables';
import type { Team } from '../team';
import { choicesOf, findingsOf } from './stored';

/** Only those who can still join, and as assignees only those who will work in a processing branch. */
async function invitedNames(db: Db) {
  const awaited = await selectInvitations(db).select('branches.is_processing').where('holder.id', 'is', null).execute();
  const namesOf = (people: typeof awaited) =>
    new Set(people.flatMap(({ name, email }) => [name, email ?? '']).map(foldForSearch));
  return { agent: namesOf(awaited), assignee: namesOf(awaited.filter(({ is_processing }) => is_processing)) };
}

/** The values that were unknown when the file was read, as they stand now. A team joins while its book waits. */
export async function standingOfUnknown(db: Db, stored: StoredImport, team: Team): Promise<ImportReview['unknown']> {
  const matched = new Map(choicesOf(stored).matches.map(({ kind, text, value }) => [matchKey(kind, text), value]));
  const directory = directoryOf(team);
  const invited = await invitedNames(db);
  return (findingsOf(stored)?.unknown ?? []).map(({ kind, text, rows }) => {
    const value = matched.get(matchKey(kind, text)) ?? null;
    const isPerson = kind === 'agent' || kind === 'assignee';
    return {
      ...{ kind, text, rows, value },
      // Even if it was matched with another, because the import would go by the name.
      is_known_now: directory[kind](text).length === 1,
      is_invited: value === null && isPerson && invited[kind].has(foldForSearch(text)),
    };
  });
}
