import { describeCustomer } from './customer';
import { eraseCustomer } from './erase';
import { exportCustomer } from './export-customer';
import { getRetention, previewRetention, setRetention } from './retention';

export const privacyOperations = {
  'GET /loans/{id}/customer': describeCustomer,
  'GET /loans/{id}/export-customer': exportCustomer,
  'POST /loans/{id}/erase-customer': eraseCustomer,
  'GET /retention': getRetention,
  'GET /retention/preview': previewRetention,
  'PUT /retention': setRetention,
};
