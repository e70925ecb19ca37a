import { z } from 'zod';
import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { ask, tell } from '../client';
import type { Operation } from '../context';
import { createdId } from '../created';
import { askPage } from '../paging';
import { enveloped } from '../shapes/envelopes';
import { flag, ifReadable, integer, listOrNone, text } from '../shapes/values';
import { status } from './users';

const branchFacts = z.object({
  name: text,
  is_processing: ifReadable(flag),
  users: listOrNone(z.object({ id: integer, name: ifReadable(text), status: ifReadable(status) })),
});

const branchRow = branchFacts.extend({ id: integer });

function presentBranch({ id, name, is_processing, users }: z.output<typeof branchRow>): Branch {
  return {
    id,
    name,
    is_processing: is_processing ?? undefined,
    users: users.map((user) => ({ id: user.id, name: user.name ?? '', status: user.status ?? undefined })),
  };
}

export const listBranches: Operation<'GET /branches'> = (context, { query }) =>
  askPage(context, 'GET /branches', query, branchRow, presentBranch);

export const getBranch: Operation<'GET /branches/{id}'> = async (context, { params }) => ({
  data: presentBranch({
    ...(await ask(context, 'GET /branches/{id}', enveloped(branchFacts), { params })),
    id: params.id,
  }),
});

export const createBranch: Operation<'POST /branches'> = async (context, { body }) => {
  const { name, manager_name, manager_email, manager_password } = body;
  const answer = await tell(context, 'POST /branches', {
    body: { name, manager_name, manager_email, manager_password, is_processing: Number(body.is_processing) },
  });
  return { data: { id: createdId(answer) } };
};
