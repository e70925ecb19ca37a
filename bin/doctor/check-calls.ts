import { mayCall } from '@/lib/contract/endpoint';
import type { Me } from '@/lib/contract/endpoints/firm/account';
import { endpoints } from '@/lib/contract/table';
import { checkCases } from './check-cases';
import { checkFeatures } from './check-features';
import type { Examiner } from './examiner';

async function checkTeam({ examine, findings }: Examiner, me: Me): Promise<void> {
  const branches = await examine('GET /branches');
  const branchId = me.branch?.id ?? branches?.data[0]?.id;
  if (branchId) await examine('GET /branches/{id}', { params: { id: branchId } });

  const query = { branch_id: branchId?.toString() };
  const users = await examine('GET /users', { query });
  const facts = ['email', 'status', 'role', 'branch_id'] as const;
  const missing = facts.filter((fact) => users?.data.some((user) => user[fact] === undefined));
  if (missing.length > 0 && mayCall(endpoints['POST /users'], me.roles[0])) {
    findings.note(
      'GET /users',
      `some rows have no ${missing.join(', ')}; for a role given by id, set LOAN_API_ROLE_IDS`,
    );
  }
  await examine('GET /users/{id}', { params: { id: me.id } });
  await examine('GET /assignee');
  if (branchId) await examine('GET /agent', { query });
}

/** Reads every GET call that the login's role has. The only writes are the login and its end. */
export async function checkCalls(examiner: Examiner, login?: { email: string; password: string }): Promise<void> {
  const { examine, actAs, findings } = examiner;
  if (!(await examine('GET /health')) || !login) return;
  const answer = await examine('POST /login', { body: login });
  if (!answer) return;
  if (!answer.data.token) return findings.fail('POST /login', 'asks for a second step; please use a login without one');
  actAs(answer.data.token);

  const me = (await examine('GET /me'))?.data;
  if (me) {
    await examine('GET /verify-referral', { query: { ref: me.referral_code } });
    await examine('GET /notifications');
    await examine('GET /notifications/unread/count');
    await checkCases(examiner, me);
    await checkTeam(examiner, me);
    await checkFeatures(examiner, me);
  }
  await examine('POST /logout');
}
