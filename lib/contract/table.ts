import { accountEndpoints } from './endpoints/account';
import { applicationEndpoints } from './endpoints/applications';
import { backupEndpoints } from './endpoints/backups';
import { bankPackEndpoints } from './endpoints/bank-pack';
import { businessEndpoints } from './endpoints/business';
import { caseListEndpoints } from './endpoints/case-lists';
import { caseEndpoints } from './endpoints/cases';
import { deskEndpoints } from './endpoints/desk';
import { documentEndpoints } from './endpoints/documents';
import { draftEndpoints } from './endpoints/drafts';
import { handOverEndpoints } from './endpoints/hand-over';
import { notificationEndpoints } from './endpoints/notifications';
import { privacyEndpoints } from './endpoints/privacy';
import { pushEndpoints } from './endpoints/push';
import { reportEndpoints } from './endpoints/reports';
import { securityEndpoints } from './endpoints/security';
import { serviceEndpoints } from './endpoints/service';
import { teamEndpoints } from './endpoints/team';
import { trackingEndpoints } from './endpoints/tracking';

/** Every call there is: the proxy's allowlist, the backend's validation and the browser's types. */
export const endpoints = {
  ...serviceEndpoints,
  ...backupEndpoints,
  ...businessEndpoints,
  ...privacyEndpoints,
  ...accountEndpoints,
  ...securityEndpoints,
  ...applicationEndpoints,
  ...draftEndpoints,
  ...trackingEndpoints,
  ...caseListEndpoints,
  ...caseEndpoints,
  ...deskEndpoints,
  ...documentEndpoints,
  ...teamEndpoints,
  ...handOverEndpoints,
  ...notificationEndpoints,
  ...pushEndpoints,
  ...bankPackEndpoints,
  ...reportEndpoints,
};

export type EndpointKey = keyof typeof endpoints;

export const endpointKeys = Object.keys(endpoints) as EndpointKey[];
