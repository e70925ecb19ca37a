import { accessTrail } from './admin/access-trail/feature';
import { background } from './admin/background/feature';
import { backup } from './admin/backup/feature';
import { encryption } from './admin/encryption/feature';
import { firstSteps } from './admin/first-steps/feature';
import { importing } from './admin/import/feature';
import { privacy } from './admin/privacy/feature';
import { automaticMail } from './applicant/automatic-mail/feature';
import { billing } from './applicant/billing/feature';
import { drafts } from './applicant/drafts/feature';
import { form } from './applicant/form/feature';
import { messages } from './applicant/messages/feature';
import { prospects } from './applicant/prospects/feature';
import { signing } from './applicant/signing/feature';
import { tracking } from './applicant/tracking/feature';
import { banks } from './cases/banks/feature';
import { caseCore } from './cases/core/feature';
import { documents } from './cases/documents/feature';
import { fees } from './cases/fees/feature';
import { lenders } from './cases/lenders/feature';
import { caseLists } from './cases/lists/feature';
import { notifications } from './cases/notifications/feature';
import { push } from './cases/push/feature';
import { caseRecord } from './cases/record/feature';
import { affordability } from './desk/affordability/feature';
import { bankPack } from './desk/bank-pack/feature';
import { commissions } from './desk/commissions/feature';
import { followUps } from './desk/follow-ups/feature';
import { handingOver } from './desk/hand-over/feature';
import { matches } from './desk/matches/feature';
import { owed } from './desk/owed/feature';
import { reports } from './desk/reports/feature';
import { deskSummary } from './desk/summary/feature';
import { todayList } from './desk/today/feature';
import { account } from './firm/account/feature';
import { business } from './firm/business/feature';
import { credentials } from './firm/credentials/feature';
import { invitations } from './firm/invitations/feature';
import { secondFactor } from './firm/second-factor/feature';
import { firstSetUp } from './firm/set-up/feature';
import { team } from './firm/team/feature';
import { trail } from './firm/trail/feature';
import type { Feature, Operations } from './platform/context';
import { service } from './platform/service/feature';

const listed = [
  // platform
  service,
  // firm
  trail,
  credentials,
  business,
  team,
  secondFactor,
  account,
  invitations,
  firstSetUp,
  // cases
  caseCore,
  documents,
  caseLists,
  lenders,
  banks,
  fees,
  caseRecord,
  notifications,
  push,
  // applicant
  messages,
  tracking,
  signing,
  billing,
  automaticMail,
  drafts,
  prospects,
  form,
  // desk
  affordability,
  matches,
  followUps,
  deskSummary,
  todayList,
  owed,
  commissions,
  bankPack,
  handingOver,
  reports,
  // admin
  accessTrail,
  privacy,
  encryption,
  backup,
  importing,
  firstSteps,
  background,
] as const;

/** Lowest area first, which is the order in which they react to a change and in which an erasure works. */
export const features: readonly Feature[] = listed;

type KeysOf<Listed> = Listed extends { operations: infer Served } ? keyof Served : never;

const served: Pick<Operations, KeysOf<(typeof listed)[number]>> = Object.assign(
  {},
  ...features.map((feature) => feature.operations),
);

/** An endpoint that no feature serves fails the type check here. */
export const operations: Operations = served;
