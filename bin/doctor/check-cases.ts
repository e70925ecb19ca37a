import { mayCall } from '@/lib/contract/endpoint';
import type { CustomerRow } from '@/lib/contract/endpoints/cases/lists';
import type { Me } from '@/lib/contract/endpoints/firm/account';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { isStatus } from '@/lib/domain/statuses';
import type { Examiner } from './examiner';

async function checkOneCase({ examine, findings }: Examiner, id: number): Promise<void> {
  const params = { id };
  const record = (await examine('GET /loans/{id}', { params }))?.data;
  await examine('GET /loans/{id}/status', { params });
  await examine('GET /loan/{id}/pdf', { params });

  const file = record?.files[0];
  if (!file) return findings.note('Documents', `not checked, because case #${id} shows none`);
  await examine('GET /loans/{id}/download-document', { params, query: { type: file.type } });
  await examine('GET /documents/{id}', { params: { id: file.url.slice(file.url.lastIndexOf('/') + 1) } });
}

async function checkCustomers({ examine, findings }: Examiner): Promise<void> {
  const customers = (await examine('GET /customers'))?.data ?? [];
  const columns = Object.keys(customers[0] ?? {}) as (keyof CustomerRow)[];
  const empty = columns.filter((column) => customers.every((row) => row[column] === null));
  if (empty.length > 0)
    findings.note('GET /loans', `rows have no ${empty.join(', ')}, so Customer Profile shows dashes`);
}

export async function checkCases(examiner: Examiner, me: Me): Promise<void> {
  const { examine, findings } = examiner;
  function allowed(key: EndpointKey): boolean {
    if (mayCall(endpoints[key], me.roles[0])) return true;
    findings.note(key, `not checked, because the role ${me.roles[0]} does not have it`);
    return false;
  }

  await examine('GET /loans/overview', { query: { user_id: me.id } });
  const all = allowed('GET /loans') ? await examine('GET /loans') : undefined;
  const rows = [all, await examine('GET /my-cases')].flatMap((page) => page?.data ?? []);
  const unknown = new Set(rows.map((row) => row.status).filter((status) => !isStatus(status)));
  if (unknown.size > 0) findings.note('Statuses', `${[...unknown].join(', ')} will have plain labels`);

  if (all && allowed('GET /customers')) await checkCustomers(examiner);
  // One day's cases, so that a large backend is not made to export them all.
  const day = (rows[0]?.created_at ?? new Date().toISOString()).slice(0, 10);
  if (allowed('GET /loans/toExcel')) await examine('GET /loans/toExcel', { query: { date_from: day, date_to: day } });

  if (rows[0]) await checkOneCase(examiner, rows[0].id);
  else findings.note('GET /loans/{id}', 'not checked, because no case was listed');
}
