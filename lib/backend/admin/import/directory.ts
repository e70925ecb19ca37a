import type { MatchedColumn } from '@/lib/domain/import';
import { isStatus, type Status } from '@/lib/domain/statuses';
import { cleanLine, foldForSearch } from '@/lib/domain/text';
import { statusOf } from './meanings';
import type { Member, Team } from './team';

/** What the master has said that a text means: a status's key, or an id. */
export interface Match {
  kind: MatchedColumn;
  text: string;
  value: string;
}

/** Each gives all that a text could mean. */
export interface Directory {
  status(text: string): Status[];
  agent(text: string): Member[];
  assignee(text: string): Member[];
  branch(text: string): Team['branches'];
}

export const matchKey = (kind: MatchedColumn, text: string) => `${kind} ${foldForSearch(cleanLine(text))}`;

function byNames<Thing>(things: Thing[], namesOf: (thing: Thing) => string[]) {
  const known = new Map<string, Thing[]>();
  for (const thing of things) {
    for (const name of new Set(namesOf(thing).map(foldForSearch))) known.set(name, [...(known.get(name) ?? []), thing]);
  }
  return (text: string) => known.get(foldForSearch(text)) ?? [];
}

export function directoryOf({ users, branches }: Team, matches: Match[] = []): Directory {
  const matched = new Map(matches.map(({ kind, text, value }) => [matchKey(kind, text), value]));
  function finder<Thing extends { id: number }>(
    kind: MatchedColumn,
    things: Thing[],
    namesOf: (one: Thing) => string[],
  ) {
    const named = byNames(things, namesOf);
    return (text: string) => {
      const id = matched.get(matchKey(kind, text));
      // A match is shown only while its text is unknown, and so counts no longer.
      return id && named(text).length !== 1 ? things.filter((thing) => String(thing.id) === id) : named(text);
    };
  }
  const namesOfUser = ({ email, name, referral_code }: Member) => [email, name, referral_code];
  const assignees = users.filter(({ mayBeAssigned }) => mayBeAssigned);
  return {
    status(text) {
      const status = statusOf(text) ?? matched.get(matchKey('status', text));
      return status && isStatus(status) ? [status] : [];
    },
    agent: finder('agent', users, namesOfUser),
    assignee: finder('assignee', assignees, namesOfUser),
    branch: finder('branch', branches, ({ name }) => [name]),
  };
}
