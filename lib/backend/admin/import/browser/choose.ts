import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { columnLabels, meantTwice, namesPeople } from '@/lib/domain/import';
import { statusKeys } from '@/lib/domain/statuses';
import type { Operation } from '../../../platform/context';
import { commit } from '../../../platform/repeats/keys';
import { queueTask } from '../../../platform/tasks/queue';
import { type Match, matchKey } from '../directory';
import { loadTeam, type Team } from '../team';
import { FILE_IS_GONE, isFileWhole, readImport } from './read';
import { type Choices, choicesOf, type FoundSheet, findingsOf, holdImport, importLock, updateImport } from './stored';

type Body = Input<'PATCH /imports/{id}'>['body'];

const MOST_MATCHES = 1000;

function requireReadable(sheets: NonNullable<Body['sheets']>, found: FoundSheet[]): void {
  const refuse = (complaint: string) => invalidFields({ sheets: complaint });
  const widths = (list: Pick<FoundSheet, 'columns'>[]) => list.map(({ columns }) => columns.length).join();
  if (widths(sheets) !== widths(found)) throw refuse('There must be a meaning, or null, for each column of each sheet');
  for (const { columns } of sheets.filter(({ is_read }) => is_read)) {
    const twice = meantTwice(columns);
    if (twice) throw refuse(`Only one column can be read as ${columnLabels[twice]}`);
    if (!namesPeople(columns)) throw refuse('A sheet needs a column for the name, and one for the IC or the phone');
  }
}

function withMatches(earlier: Match[], changes: NonNullable<Body['matches']>, { users, branches }: Team): Match[] {
  const ids = (things: { id: number }[]) => things.map(({ id }) => String(id));
  const values: Record<Match['kind'], string[]> = {
    status: statusKeys,
    agent: ids(users),
    assignee: ids(users.filter(({ mayBeAssigned }) => mayBeAssigned)),
    branch: ids(branches),
  };
  const matches = new Map(earlier.map((match) => [matchKey(match.kind, match.text), match]));
  for (const { kind, text, value } of changes) {
    if (value === null) matches.delete(matchKey(kind, text));
    else if (values[kind].includes(value)) matches.set(matchKey(kind, text), { kind, text, value });
    else throw invalidFields({ matches: `The ${kind} that was chosen for "${text}" cannot be used` });
  }
  if (matches.size > MOST_MATCHES) throw invalidFields({ matches: `There can be at most ${MOST_MATCHES} matches` });
  return [...matches.values()];
}

export const changeChoices: Operation<'PATCH /imports/{id}'> = (context, { params: { id }, body }) =>
  commit(context, [importLock(id)], async (tx) => {
    const { version, matches = [], ...changes } = body;
    const stored = await holdImport(tx, id, ['reading', 'ready'], version);
    if (!(await isFileWhole(tx, stored))) throw new ApiError('conflict', FILE_IS_GONE);
    const team = await loadTeam(tx);
    if (changes.agent_id && team.users.find((user) => user.id === changes.agent_id)?.status !== 'active') {
      throw invalidFields({ agent_id: 'Please choose an active user' });
    }
    if (changes.sheets) requireReadable(changes.sheets, findingsOf(stored)?.sheets ?? []);

    const earlier = choicesOf(stored);
    const choices: Choices = { ...earlier, ...changes, matches: withMatches(earlier.matches, matches, team) };
    await updateImport(context, tx, id, {
      state: 'reading',
      choices: JSON.stringify(choices),
      version: stored.version + 1,
      attempt: stored.attempt + 1,
      work_done: 0,
    });
    await queueTask(context, tx, readImport, id);
  });
