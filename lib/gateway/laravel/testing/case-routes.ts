import { randomUUID } from 'node:crypto';
import ExcelJs from 'exceljs';
import JsZip from 'jszip';
import { nextStatuses } from '../../../domain/pipeline';
import { statuses } from '../../../domain/statuses';
import { captured } from './captured';
import { oldCase } from './records';

export function caseRoutes(records, dialect) {
  const { loans, users, branches, files, notifications } = records;
  const isOwn = (loan, id) => [loan.user_id, loan.assignee_id].includes(Number(id));
  const sees = (user, loan) =>
    user.role.endsWith('master') ||
    isOwn(loan, user.id) ||
    (user.role === 'manager' && user.branch_id === loan.branch_id);
  const leadFor = (code) => users.find((user) => user.name.replaceAll(' ', '') === code);

  function matching({ user, query }) {
    const person = query.assignee ?? query.user_id;
    const branchIds = (query.branch ?? query.branch_id)?.split(',').map(Number);
    return loans
      .filter((loan) => sees(user, loan) && (!person || isOwn(loan, person)))
      .filter((loan) => !branchIds || branchIds.includes(loan.branch_id))
      .filter((loan) => !query.status_group || statuses[loan.status]?.group === query.status_group)
      .filter((loan) => `#${loan.id} ${loan.customer_name}`.includes(query.search ?? ''))
      .reverse();
  }

  const row = (loan) => ({
    id: loan.id,
    customer_name: loan.customer_name,
    status: loan.status,
    branch_name: branches[loan.branch_id - 1].name,
    is_repeating: dialect.flag(false),
  });

  const withCase = (answer) => (request) => {
    const loan = loans.find(({ id }) => id === Number(request.id));
    if (!loan) return captured('404-model');
    return sees(request.user, loan) ? answer(loan, request) : captured('403');
  };

  function notify(people, loan, message) {
    const data = { message, client_name: loan.customer_name, status: loan.status, loan_id: loan.id };
    for (const user_id of people) notifications.unshift({ id: randomUUID(), user_id, data, read_at: null });
  }

  async function upload({ body: { file }, url }) {
    const path = `/storage/${files.size + 1}/${encodeURIComponent(file.name)}`;
    files.set(path, { content: Buffer.from(await file.arrayBuffer()), type: file.type });
    return { url: url.origin + path };
  }

  return {
    'GET /verify-referral': ({ query }) => (leadFor(query.ref) ? dialect.saved() : captured('404-model')),
    'POST /loans/upload-document': upload,
    'POST /public/upload': upload,
    'POST /loans'({ body }) {
      const { id: user_id, branch_id } = leadFor(body.referral);
      loans.push(
        oldCase(loans.length + 1, { ...body, user_id, branch_id, fee_collected: null, created_at: Date.now() }),
      );
      notify([user_id], loans.at(-1), 'New application');
      return dialect.saved(loans.length);
    },
    'GET /loans': (request) => dialect.page(matching(request).map(row), request),
    'GET /my-cases': (request) =>
      dialect.page(
        matching(request)
          .filter((loan) => isOwn(loan, request.user.id))
          .map(row),
        request,
      ),
    'GET /loans/overview'(request) {
      const data = { total_fee_collected: 0, total_approved_loan_amount: 0 };
      for (const { status, fee_collected, approved_loan_amount } of matching(request)) {
        data[dialect.countedAs(status)] = (data[dialect.countedAs(status)] ?? 0) + 1;
        data.total_fee_collected += Number(fee_collected);
        data.total_approved_loan_amount += Number(approved_loan_amount);
      }
      return { data };
    },
    async 'GET /loans/toExcel'(request) {
      const workbook = new ExcelJs.Workbook();
      workbook.addWorksheet('Users').addRows([['Name'], ...matching(request).map((loan) => [loan.customer_name])]);
      return new Response(await workbook.xlsx.writeBuffer());
    },
    'GET /loans/{id}': withCase((loan) => ({
      data: {
        ...loan,
        ...row(loan),
        ...dialect.loan(loan),
        created_at: dialect.instant(loan.created_at),
        comments: loan.comments.map((comment) => ({ ...comment, created_at: dialect.instant(comment.created_at) })),
        is_editable: dialect.flag(!loan.locked),
        quick_assign: dialect.flag(loan.status !== 'new' && !loan.assignee_id),
      },
    })),
    'PUT /loans/{id}': withCase((loan, { body }) => dialect.saved(Object.assign(loan, body).id)),
    'GET /loans/{id}/status': withCase(({ status }) => dialect.keys(nextStatuses({ status, cancelledFrom: null }))),
    'PATCH /loans/{id}/update-status': withCase((loan, { body: { status, comment }, user }) => {
      loan.status = status;
      const id = loan.comments.length + 1;
      loan.comments.push({ id, content: comment || null, user: { name: user.name }, status, created_at: Date.now() });
      notify(
        [1, loan.user_id].filter((id) => id !== user.id),
        loan,
        'Status updated',
      );
      return dialect.saved(loan.id);
    }),
    'PATCH /loans/{id}/assign-case': withCase((loan, { body }) => {
      notify([body.assignee_id], loan, 'Case assigned');
      return dialect.saved(Object.assign(loan, body).id);
    }),
    'GET /loan/{id}/pdf': withCase((loan) => new Response(`%PDF-1.4\n% ${loan.customer_name}\n%%EOF`)),
    'GET /loans/{id}/download-document': withCase(async (loan, { query }) => {
      const zip = new JsZip();
      for (const { pathname } of loan[query.type].map((url) => new URL(url))) {
        zip.file(pathname.split('/').at(-1), files.get(pathname)?.content ?? '');
      }
      return new Response(await zip.generateAsync({ type: 'nodebuffer' }));
    }),
  };
}
