import { createTeamTables } from './001-team';
import { createCaseTables } from './002-cases';
import { createPlatformTables } from './003-platform';
import { createApplicantTables } from './004-applicants';
import { createDeskTables } from './005-desk';
import { createReportTables } from './006-reports';
import { createSecurityTables } from './007-security';
import { createPrivacyTables } from './008-privacy';
import { createBackupTables } from './009-backups';
import { createTaskTables } from './010-tasks';
import { createChangeTables } from './011-changes';
import { joinRequests } from './012-joined-requests';
import { dropUnseenFromKeys } from './013-visible-keys';
import { createPreviewTables } from './014-previews';
import { createQueueIndexes } from './015-queue';
import { createMessageTables } from './016-messages';
import { addIncomeColumns } from './017-income';
import { createLenderTables } from './018-lenders';
import { createProspectTables } from './019-prospects';
import { createSigningTables } from './020-signing';
import { createBillingTables } from './021-billing';
import { createCommissionTables } from './022-commissions';
import { createEncryptionTables } from './023-encryption';
import { createInvitationTables } from './024-invitations';
import { createImportTables } from './025-imports';
import { createTotalTables } from './026-totals';

/** Forward only. One that has been released is never edited. */
export const migrations = {
  '001-team': createTeamTables,
  '002-cases': createCaseTables,
  '003-platform': createPlatformTables,
  '004-applicants': createApplicantTables,
  '005-desk': createDeskTables,
  '006-reports': createReportTables,
  '007-security': createSecurityTables,
  '008-privacy': createPrivacyTables,
  '009-backups': createBackupTables,
  '010-tasks': createTaskTables,
  '011-changes': createChangeTables,
  '012-joined-requests': joinRequests,
  '013-visible-keys': dropUnseenFromKeys,
  '014-previews': createPreviewTables,
  '015-queue': createQueueIndexes,
  '016-messages': createMessageTables,
  '017-income': addIncomeColumns,
  '018-lenders': createLenderTables,
  '019-prospects': createProspectTables,
  '020-signing': createSigningTables,
  '021-billing': createBillingTables,
  '022-commissions': createCommissionTables,
  '023-encryption': createEncryptionTables,
  '024-invitations': createInvitationTables,
  '025-imports': createImportTables,
  '026-totals': createTotalTables,
};
