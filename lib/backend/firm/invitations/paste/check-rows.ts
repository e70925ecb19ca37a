import type { PastedRow } from '@/lib/contract/endpoints/firm/invitations';
import { invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { Viewer } from '@/lib/domain/case-rights';
import { parseEmail } from '@/lib/domain/email';
import { invitationLimits, NO_CONTACT } from '@/lib/domain/invitations';
import { limits } from '@/lib/domain/limits';
import { parsePhone } from '@/lib/domain/phone';
import { characterCount, foldForSearch, replaceLineBreaks } from '@/lib/domain/text';
import type { Db } from '../../../platform/database/database';
import { ONLY_OWN_AGENTS, requireBranch, requireRightToAdd } from '../../team/users/create';
import { manages } from '../../team/users/read';
import { clashOf, knownPeople } from '../known-people';
import { type Entry, roleCalled } from './entry';
import { readLines } from './read-lines';
import { readTable } from './read-table';

type Pasted = Input<'POST /invitations/preview'>['body'];
type Invitee = Extract<PastedRow, { invitee: unknown }>['invitee'];
type Branch = Invitee['branch'] & { name_key: string };

/** Of a row that is shown beside its problem. */
const SHOWN_CHARACTERS = 200;

const isCalled = (text: string) => (branch: Branch) => branch.name_key === foldForSearch(text);

function readEntries(pasted: string, branches: Branch[]): Entry[] {
  const text = replaceLineBreaks(pasted, '\n');
  const entries = readTable(text) ?? readLines(text, (part) => branches.some(isCalled(part)));
  if (entries.length === 0) throw invalidFields({ text: 'There is nobody in this list' });
  if (entries.length <= invitationLimits.pastedPeople) return entries;
  throw invalidFields({
    text: `This list has ${entries.length} rows. Please paste at most ${invitationLimits.pastedPeople} at once`,
  });
}

/** The person, or what is wrong with the row. */
function inviteeIn(entry: Entry, defaults: Pasted, branches: Branch[]): Invitee | string {
  const { name, problem } = entry;
  if (problem) return problem;
  if (!entry.email && !entry.phone) return NO_CONTACT;
  if (!name) return 'Please give a name';
  if (characterCount(name) > limits.name) return `A name can have at most ${limits.name} characters`;
  const email = entry.email ? parseEmail(entry.email) : undefined;
  if (email?.ok === false) return `“${entry.email}” is not an email`;
  const phone = entry.phone ? parsePhone(entry.phone) : undefined;
  if (phone?.ok === false) return `“${entry.phone}” is not a phone number like 012-345 6789`;
  const role = entry.role ? roleCalled(entry.role) : defaults.role;
  if (!role) return `“${entry.role}” is not a role. Please write Agent, Manager, Assistant Master or Master`;
  const branch = branches.find(entry.branch ? isCalled(entry.branch) : ({ id }) => id === defaults.branch_id);
  if (!branch) return `There is no branch “${entry.branch}”. Please create it first, or mend its name`;
  return {
    name,
    email: email?.value ?? null,
    phone: phone?.value ?? null,
    role,
    branch: { id: branch.id, name: branch.name },
  };
}

/** Whom each row would invite as things stand, or why it would not. */
export async function checkRows(db: Db, viewer: Viewer, pasted: Pasted): Promise<PastedRow[]> {
  requireRightToAdd(viewer, pasted);
  await requireBranch(db, pasted.branch_id);
  const branches = await db.selectFrom('branches').select(['id', 'name', 'name_key']).execute();
  const known = await knownPeople(db);

  return readEntries(pasted.text, branches).map((entry) => {
    const row = { line: entry.line, text: [...entry.text].slice(0, SHOWN_CHARACTERS).join('') };
    const invitee = inviteeIn(entry, pasted, branches);
    if (typeof invitee === 'string') return { ...row, problem: invitee };
    if (!manages(viewer, { ...invitee, branch_id: invitee.branch.id })) return { ...row, problem: ONLY_OWN_AGENTS };
    const clash = clashOf(invitee, known);
    if (clash) return { ...row, problem: clash.message };
    known.push({ ...invitee, fact: `is in row ${entry.line} too` });
    return { ...row, invitee, unused: entry.unused };
  });
}
