import { referralCodeFrom } from '@/lib/domain/referral';
import { isHq, type Role } from '@/lib/domain/roles';
import { insertBusiness } from '../../firm/business/business';
import { insertBranch } from '../../firm/team/branches/write';
import { insertUser } from '../../firm/team/users/create';
import type { Db } from '../../platform/database/database';

const demoBusiness = { name: 'Amanah Advisory', phone: '+60321610000', email: 'hello@demo.test' };

const PROCESSING_BRANCHES = ['HQ', 'Johor Bahru'];
const FORMER_STAFF = 'hakim';

const staffByBranch: Record<string, [login: string, name: string, role: Role][]> = {
  HQ: [
    ['master', 'Azlan Rahman', 'master'],
    ['assistant', 'Grace Lim', 'assistant_master'],
    ['priya', 'Priya Nair', 'agent'],
    ['farid', 'Farid Ismail', 'agent'],
  ],
  'Shah Alam': [
    ['manager', 'Tan Wei Ming', 'manager'],
    ['agent', 'Siti Aminah', 'agent'],
    ['daniel', 'Daniel Wong', 'agent'],
    ['hakim', 'Zul Hakim', 'agent'],
  ],
  'Pulau Pinang': [
    ['beeleng', 'Ooi Bee Leng', 'manager'],
    ['agent2', 'Kumar Selvam', 'agent'],
    ['liyana', 'Nur Liyana', 'agent'],
  ],
  'Johor Bahru': [
    ['rosli', 'Rosli Ahmad', 'manager'],
    ['jasmine', 'Jasmine Goh', 'agent'],
  ],
  Kuching: [
    ['patricia', 'Patricia Sagan', 'manager'],
    ['adam', 'Adam Bujang', 'agent'],
  ],
};

const emailOf = (login: string) => `${login}@demo.test`;

export interface Member {
  id: number;
  role: Role;
  branch_id: number;
  referral: string;
}

export interface Team {
  noticeId: number;
  /** The active users. */
  members: Member[];
  /** Agents come several times, because they bring most cases. */
  leads: Member[];
  assignees: Member[];
  assigners: Member[];
}

export async function seedTeam(tx: Db, password_hash: string, founded: number): Promise<Team> {
  await tx.deleteFrom('setup_tokens').execute();
  const noticeId = await insertBusiness(tx, { ...demoBusiness, is_demo: 1 }, founded);
  const team: Team = { noticeId, members: [], leads: [], assignees: [], assigners: [] };
  for (const [branch, staff] of Object.entries(staffByBranch)) {
    const is_processing = PROCESSING_BRANCHES.includes(branch);
    const branch_id = await insertBranch(tx, { name: branch, is_processing }, founded);
    for (const [login, name, role] of staff) {
      const status = login === FORMER_STAFF ? 'inactive' : 'active';
      // An extension of the invented firm's own number.
      const phone = `${demoBusiness.phone.slice(0, -2)}${10 + team.members.length}`;
      const id = await insertUser(
        tx,
        { name, email: emailOf(login), phone, password_hash, role, branch_id, status },
        founded,
      );
      if (status === 'inactive') continue;
      const member = { id, role, branch_id, referral: referralCodeFrom(name) };
      const share = role === 'agent' && !is_processing ? 4 : 1;
      team.members.push(member);
      team.leads.push(...Array<Member>(login === 'agent' ? 2 * share : share).fill(member));
      if (is_processing && role !== 'master') team.assignees.push(member);
      if (isHq(role)) team.assigners.push(member);
    }
  }
  return team;
}

/** A generated password differs on every start, and the one that is printed has to work. */
export async function setDemoPassword(tx: Db, password_hash: string): Promise<void> {
  const emails = Object.values(staffByBranch).flatMap((staff) => staff.map(([login]) => emailOf(login)));
  await tx.updateTable('users').set({ password_hash }).where('email', 'in', emails).execute();
}
