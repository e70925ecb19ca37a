import { DOCUMENTS, FORM } from './allowed-calls';

export const PASSWORD = 'kopi-o-kosong-27';

/** An old case: nothing in it is written as the portal's form would write it. */
export function oldCase(id, changes = {}) {
  return {
    ...Object.fromEntries(FORM.map((name) => [name, null])),
    ...Object.fromEntries(DOCUMENTS.map((type) => [type, []])),
    id,
    status: 'new',
    user_id: 4,
    assignee_id: null,
    branch_id: 2,
    customer_name: `Customer ${id}`,
    customer_id_card_no: 'A1234567',
    customer_race: 'Eurasian',
    customer_no_of_children: '2',
    customer_phone: '0123456789',
    employment_joined_date: '2001-03-01',
    approved_loan_amount: null,
    fee_collected: '1500.50',
    created_at: Date.parse('2026-01-05T02:00:00Z'),
    comments: [],
    ...changes,
  };
}

/** The people are the demo's, so that one story runs against both. */
export function newRecords() {
  const people = [
    ['master', 'Rahman Yusof', 'master', 1],
    ['assistant', 'Mei Ling', 'assistant_master', 1],
    ['manager', 'Kumar Raman', 'manager', 2],
    ['agent', 'Siti Aminah', 'agent', 2],
    ['agent2', 'Daniel Wong', 'agent', 3],
  ];
  return {
    branches: ['HQ', 'Ipoh', 'Melaka'].map((name, index) => ({
      id: index + 1,
      name,
      is_processing: Number(index === 0),
    })),
    users: people.map(([login, name, role, branch_id], index) => ({
      id: index + 1,
      name,
      email: `${login}@demo.test`,
      password: PASSWORD,
      status: 'active',
      role,
      branch_id,
    })),
    loans: [],
    notifications: [],
    tokens: new Map(),
    files: new Map(),
  };
}
