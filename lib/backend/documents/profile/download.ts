import { businessDay } from '@/lib/domain/business-time';
import { openCase, type StoredCase } from '../../cases/access';
import { namesOnCase } from '../../cases/get';
import { type Operation, type Services, today } from '../../platform/context';
import { MINUTE } from '../../platform/durations';
import { fileResponse } from '../../platform/file-response';
import { runInThread } from '../../platform/threads/run';
import { takeTurns } from '../../platform/turns';
import { readBusiness } from '../../service/business';
import { filesOfCase } from '../stored-files';
import type { Profile } from './draw';
import type { DrawProfile } from './profile.worker';

const inTurn = takeTurns(1);

export async function readProfile(services: Services, stored: StoredCase): Promise<Profile> {
  const { db, settings } = services;
  const { id } = stored;
  const names = await namesOnCase(db, id);
  return {
    id,
    application: stored,
    business: await readBusiness(db),
    advisor: names.assignee_name ?? names.lead_name,
    documents: (await filesOfCase(db, id)).map((file) => file.document_type),
    submittedOn: businessDay(stored.created_at, settings.timeZone),
    consentOn: stored.consent_at === null ? null : businessDay(stored.consent_at, settings.timeZone),
    preparedOn: today(services),
  };
}

export async function profilePdf(services: Services, stored: StoredCase): Promise<Buffer> {
  const order = { fontsDir: services.settings.fontsDir, profile: await readProfile(services, stored) };
  return Buffer.from(
    await inTurn(() => runInThread<DrawProfile>('profile', order, { heapMb: 128, milliseconds: MINUTE })),
  );
}

export const downloadProfile: Operation<'GET /loan/{id}/pdf'> = async (context, { params: { id } }) => {
  const { stored } = await openCase(context.db, context.caller, id);
  const pdf = await profilePdf(context, stored);
  return fileResponse(pdf, { name: `loan_case_${id}.pdf`, mediaType: 'application/pdf' });
};
