import { changedSetting } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { listLenders } from './list';
import { addShippedLenders } from './names';
import { deleteLender, mergeLender } from './remove';
import { addLender, editLender } from './save';

export const lenders = {
  operations: {
    'GET /lenders': listLenders,
    'POST /lenders': addLender,
    'PATCH /lenders/{id}': editLender,
    'POST /lenders/{id}/merge': mergeLender,
    'DELETE /lenders/{id}': deleteLender,
  },
  trail: {
    'POST /lenders': () => changedSetting('Added a lender'),
    'PATCH /lenders/{id}': ({ params }) => changedSetting(`Lender ${params.id}`),
    'POST /lenders/{id}/merge': ({ params, body }) => changedSetting(`Merged lender ${params.id} into ${body.into_id}`),
    'DELETE /lenders/{id}': ({ params }) => changedSetting(`Deleted lender ${params.id}`),
  },
  afterSetUp: ({ now }, tx) => addShippedLenders(tx, now()),
  impersonal: ['lenders', 'lender_names'],
} satisfies Feature;
