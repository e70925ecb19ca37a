import { downloadPack, downloadPackWithPasswords } from './download';

export const bankPackOperations = {
  'GET /loans/{id}/bank-pack': downloadPack,
  'POST /loans/{id}/bank-pack': downloadPackWithPasswords,
};
