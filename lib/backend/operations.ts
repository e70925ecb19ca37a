import type { EndpointKey } from '@/lib/contract/table';
import { accountOperations } from './account/operations';
import { applicationOperations } from './applications/operations';
import { backupOperations } from './backup/operations';
import { bankPackOperations } from './bank-pack/operations';
import { businessOperations } from './business/operations';
import { caseListOperations } from './case-lists/operations';
import { caseOperations } from './cases/operations';
import { deskOperations } from './desk/operations';
import { documentOperations } from './documents/operations';
import { handOverOperations } from './hand-over/operations';
import { notificationOperations } from './notifications/operations';
import type { Operation } from './platform/context';
import { privacyOperations } from './privacy/operations';
import { pushOperations } from './push/operations';
import { reportOperations } from './reports/operations';
import { serviceOperations } from './service/operations';
import { teamOperations } from './team/operations';

/** An endpoint without an operation fails the type check. */
export const operations: { [Key in EndpointKey]: Operation<Key> } = {
  ...serviceOperations,
  ...backupOperations,
  ...businessOperations,
  ...privacyOperations,
  ...accountOperations,
  ...applicationOperations,
  ...caseListOperations,
  ...caseOperations,
  ...deskOperations,
  ...documentOperations,
  ...teamOperations,
  ...handOverOperations,
  ...notificationOperations,
  ...pushOperations,
  ...bankPackOperations,
  ...reportOperations,
};
