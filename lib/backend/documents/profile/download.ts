import { businessDay } from '@/lib/domain/business-time';
import { openCase, type StoredCase } from '../../cases/access';
import { namesOnCase } from '../../cases/get';
import { type Operation, type Services, today } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { readBusiness } from '../../service/business';
import { filesOfCase } from '../stored-files';
import { drawProfile } from './draw';

export async function profilePdf(services: Services, stored: StoredCase): Promise<Buffer> {
  const { db, settings } = services;
  const { id } = stored;
  const names = await namesOnCase(db, id);
  return drawProfile(settings.fontsDir, {
    id,
    application: stored,
    business: await readBusiness(db),
    advisor: names.assignee_name ?? names.lead_name,
    documents: (await filesOfCase(db, id)).map((file) => file.document_type),
    submittedOn: businessDay(stored.created_at, settings.timeZone),
    consentOn: stored.consent_at === null ? null : businessDay(stored.consent_at, settings.timeZone),
    preparedOn: today(services),
  });
}

export const downloadProfile: Operation<'GET /loan/{id}/pdf'> = async (context, { params: { id } }) => {
  const { stored } = await openCase(context.db, context.caller, id);
  const pdf = await profilePdf(context, stored);
  return fileResponse(pdf, { name: `loan_case_${id}.pdf`, mediaType: 'application/pdf' });
};
