export const FORM = `customer_name customer_id_card_no customer_nationality customer_race customer_religion
  customer_marital_status customer_no_of_children customer_education_level customer_email customer_phone
  customer_home_address mother_name emergency_contact_name emergency_contact_relationship emergency_contact_phone
  employment_company_name employment_occupation_sector employment_position employment_type employment_joined_date
  employment_office_address employment_office_tel_no employment_hr_name employment_hr_tel_no bank_name
  disbursement_acc_no`.split(/\s+/);
export const DOCUMENTS = ['agreement', 'bank_statement', 'epf', 'pay_slip', 'supporting_document', 'id_card'];

const FILTERS = ['search', 'assignee', 'branch', 'status_group', 'date_from', 'date_to'];
const PEOPLE = ['page', 'name', 'branch_id'];
const USER = ['branch_id', 'device_name', 'role_id', 'email', 'name', 'status'];

/**
 * All that the existing backend has, written apart from the contract so that it can judge the adapter.
 * A query may hold any of `query`. A body must hold exactly the fields of one of `bodies`.
 */
const calls = {
  'POST /login': { open: true, bodies: [['device_name', 'email', 'password']] },
  'GET /me': {},
  'POST /logout': {},
  'POST /password/email': { open: true, bodies: [['email']] },
  'POST /password/reset': { open: true, bodies: [['password', 'password_confirmation', 'token', 'email']] },
  'GET /verify-referral': { open: true, query: ['ref'] },
  'POST /loans': { open: true, bodies: [[...FORM, 'referral', ...DOCUMENTS]] },
  'POST /loans/upload-document': { bodies: [['file']] },
  'POST /public/upload': { open: true, bodies: [['file']] },
  'GET /notifications/unread/count': {},
  'GET /notifications': { query: ['page'] },
  'POST /notifications/read/all': {},
  'POST /notifications/{id}/read': {},
  'GET /loans/overview': { query: ['user_id', 'branch_id', 'date_from', 'date_to'] },
  'GET /loans': { query: ['page', ...FILTERS] },
  'GET /my-cases': { query: ['page', ...FILTERS] },
  'GET /loans/toExcel': { query: FILTERS },
  'GET /loans/{id}': {},
  'PUT /loans/{id}': { bodies: [[...FORM, ...DOCUMENTS, 'approved_loan_amount', 'fee_collected']] },
  'PATCH /loans/{id}/update-status': { bodies: [['status', 'comment']] },
  'PATCH /loans/{id}/assign-case': { bodies: [['assignee_id']] },
  'GET /loans/{id}/status': {},
  'GET /loan/{id}/pdf': {},
  'GET /loans/{id}/download-document': { query: ['type'] },
  'GET /branches/{id}': {},
  'GET /branches': { query: ['page', 'name'] },
  'POST /branches': { bodies: [['name', 'is_processing', 'manager_name', 'manager_email', 'manager_password']] },
  'GET /users': { query: PEOPLE },
  'GET /users/{id}': {},
  'POST /users': { bodies: [[...USER, 'password']] },
  'PUT /users/{id}': { bodies: [USER, [...USER, 'password'], ['password']] },
  'GET /assignee': { query: PEOPLE },
  'GET /agent': { query: PEOPLE },
};

export function findCall(method, path) {
  for (const [key, rules] of Object.entries(calls)) {
    const found = new RegExp(`^${key.replace('{id}', '([\\da-f-]+)')}$`).exec(`${method} ${path}`);
    if (found) return { key, id: found[1], ...rules };
  }
}

/** Why a request is not one that the backend was made for, if it is not. */
export function offence({ query: allowed = [], bodies = [[]] }, { headers, query, body }) {
  const names = (fields) => fields.toSorted().join();
  const header = ['cookie', 'origin', 'referer', 'idempotency-key', 'x-visitor'].find((name) => name in headers);
  const parameter = Object.keys(query).find((name) => !allowed.includes(name));
  if (header) return `header ${header}`;
  if (headers.accept !== 'application/json') return 'no Accept: application/json';
  if (parameter) return `parameter ${parameter}`;
  if (query.status_group === 'total_loans') return 'status_group total_loans';
  if (!bodies.some((fields) => names(fields) === names(Object.keys(body)))) return `body ${Object.keys(body)}`;
  if ('device_name' in body && body.device_name !== 'iphone') return 'device_name';
  if ('is_processing' in body && ![0, 1].includes(body.is_processing)) return 'is_processing';
  if (DOCUMENTS.some((type) => type in body && !body[type].every((url) => URL.canParse(url)))) return 'document URL';
}
