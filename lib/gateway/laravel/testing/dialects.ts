import { statuses } from '../../../domain/statuses';
import { DOCUMENTS } from './allowed-calls';

// Not the portal's numbers, so that a guess shows.
export const ROLE_IDS = { master: 1, manager: 2, assistant_master: 3, agent: 4 };

const PER_PAGE = 15;
const MALAYSIA_MS = 8 * 3_600_000;

const micro = (time) => new Date(time).toISOString().replace('Z', '000Z');
const byType = (loan, write) => Object.fromEntries(DOCUMENTS.map((type) => [type, write(loan[type])]));

function slice(rows, { url, query }) {
  const page = Number(query.page ?? 1);
  const next = rows.length > page * PER_PAGE ? `${url.origin}${url.pathname}?page=${page + 1}` : null;
  return { data: rows.slice((page - 1) * PER_PAGE, page * PER_PAGE), next };
}

/** The two ends of how a Laravel application may write the same facts. */
export const dialects = {
  /** Models and paginators, straight from the database. */
  plain: {
    one: (record) => record,
    page(rows, request) {
      const { data, next } = slice(rows, request);
      return { data, links: [{ url: next, label: 'pagination.next' }], next_page_url: next };
    },
    flag: Number,
    instant: (time) => new Date(time + MALAYSIA_MS).toISOString().slice(0, 19).replace('T', ' '),
    roles: (role) => ({ roles: [role], role_id: ROLE_IDS[role] }),
    loan: (loan) => ({
      ...byType(loan, (urls) => (urls.length > 0 ? JSON.stringify(urls) : null)),
      approved_loan_amount: loan.approved_loan_amount && Number(loan.approved_loan_amount),
      fee_collected: loan.fee_collected && Number(loan.fee_collected),
    }),
    keys: (keys) => Object.fromEntries(keys.map((key, index) => [index * 2, key])),
    countedAs: (status) => status,
    saved: () => new Response('', { headers: { 'content-type': 'text/html; charset=UTF-8' } }),
  },

  /** API resources, with casts. */
  resource: {
    one: (record) => ({ data: record }),
    page(rows, request) {
      const { data, next } = slice(rows, request);
      return { data, links: { next }, meta: { total: rows.length } };
    },
    flag: Boolean,
    instant: micro,
    roles: (role) => ({ roles: [{ id: ROLE_IDS[role], name: role, guard_name: 'web' }] }),
    loan: (loan) => ({ employment_joined_date: micro(Date.parse(loan.employment_joined_date) - MALAYSIA_MS) }),
    keys: (keys) => ({ data: keys }),
    countedAs: (status) => statuses[status]?.group ?? 'others',
    saved: (id) => ({ message: 'Saved', data: { id } }),
  },
};
