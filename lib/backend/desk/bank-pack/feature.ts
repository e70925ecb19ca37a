import { downloaded } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { checkPack } from './check';
import { downloadPack, downloadPackWithPasswords } from './download';

export const bankPack = {
  operations: {
    'GET /loans/{id}/bank-pack': downloadPack,
    'POST /loans/{id}/bank-pack': downloadPackWithPasswords,
    'POST /loans/{id}/bank-pack/check': checkPack,
  },
  trail: {
    'GET /loans/{id}/bank-pack': ({ params }) => downloaded(params.id, 'Bank pack'),
    'POST /loans/{id}/bank-pack': ({ params }) => downloaded(params.id, 'Bank pack'),
  },
} satisfies Feature;
