import { accessTrailEndpoints } from './endpoints/admin/access-trail';
import { backgroundEndpoints } from './endpoints/admin/background';
import { backupEndpoints } from './endpoints/admin/backup';
import { encryptionEndpoints } from './endpoints/admin/encryption';
import { firstStepEndpoints } from './endpoints/admin/first-steps';
import { importEndpoints } from './endpoints/admin/import';
import { privacyEndpoints } from './endpoints/admin/privacy';
import { automaticMailEndpoints } from './endpoints/applicant/automatic-mail';
import { billingEndpoints } from './endpoints/applicant/billing';
import { draftEndpoints } from './endpoints/applicant/drafts';
import { formEndpoints } from './endpoints/applicant/form';
import { messageEndpoints } from './endpoints/applicant/messages';
import { prospectEndpoints } from './endpoints/applicant/prospects';
import { signingEndpoints } from './endpoints/applicant/signing';
import { trackingEndpoints } from './endpoints/applicant/tracking';
import { bankEndpoints } from './endpoints/cases/banks';
import { documentEndpoints } from './endpoints/cases/documents';
import { feeEndpoints } from './endpoints/cases/fees';
import { lenderEndpoints } from './endpoints/cases/lenders';
import { caseListEndpoints } from './endpoints/cases/lists';
import { notificationEndpoints } from './endpoints/cases/notifications';
import { pushEndpoints } from './endpoints/cases/push';
import { caseEndpoints } from './endpoints/cases/record';
import { affordabilityEndpoints } from './endpoints/desk/affordability';
import { bankPackEndpoints } from './endpoints/desk/bank-pack';
import { commissionEndpoints } from './endpoints/desk/commissions';
import { followUpEndpoints } from './endpoints/desk/follow-ups';
import { handOverEndpoints } from './endpoints/desk/hand-over';
import { matchEndpoints } from './endpoints/desk/matches';
import { owedEndpoints } from './endpoints/desk/owed';
import { reportEndpoints } from './endpoints/desk/reports';
import { deskEndpoints } from './endpoints/desk/summary';
import { todayEndpoints } from './endpoints/desk/today';
import { accountEndpoints } from './endpoints/firm/account';
import { businessEndpoints } from './endpoints/firm/business';
import { invitationEndpoints } from './endpoints/firm/invitations';
import { secondFactorEndpoints } from './endpoints/firm/second-factor';
import { setUpEndpoints } from './endpoints/firm/set-up';
import { teamEndpoints } from './endpoints/firm/team';
import { serviceEndpoints } from './endpoints/platform/service';

/** Every call there is: the proxy's allowlist, the backend's validation and the browser's types. */
export const endpoints = {
  ...serviceEndpoints,
  ...accountEndpoints,
  ...businessEndpoints,
  ...secondFactorEndpoints,
  ...setUpEndpoints,
  ...teamEndpoints,
  ...invitationEndpoints,
  ...bankEndpoints,
  ...documentEndpoints,
  ...feeEndpoints,
  ...lenderEndpoints,
  ...caseListEndpoints,
  ...notificationEndpoints,
  ...pushEndpoints,
  ...caseEndpoints,
  ...draftEndpoints,
  ...formEndpoints,
  ...prospectEndpoints,
  ...trackingEndpoints,
  ...messageEndpoints,
  ...signingEndpoints,
  ...billingEndpoints,
  ...automaticMailEndpoints,
  ...affordabilityEndpoints,
  ...bankPackEndpoints,
  ...followUpEndpoints,
  ...handOverEndpoints,
  ...matchEndpoints,
  ...reportEndpoints,
  ...deskEndpoints,
  ...todayEndpoints,
  ...owedEndpoints,
  ...commissionEndpoints,
  ...accessTrailEndpoints,
  ...backgroundEndpoints,
  ...backupEndpoints,
  ...privacyEndpoints,
  ...encryptionEndpoints,
  ...importEndpoints,
  ...firstStepEndpoints,
};

export type EndpointKey = keyof typeof endpoints;

export const endpointKeys = Object.keys(endpoints) as EndpointKey[];
