import { businessDay } from '@/lib/domain/business-time';
import { readBusiness } from '../../../firm/business/business';
import type { Context } from '../../../platform/context';
import { type Operation, type Services, today } from '../../../platform/context';
import { MINUTE } from '../../../platform/durations';
import { fileResponse } from '../../../platform/file-response';
import { inThread } from '../../../platform/pool/threads';
import { askerOf, inTurn } from '../../../platform/pool/turns';
import { namesOnCase, openCase } from '../../core/access';
import { applicationOf } from '../../core/application';
import type { StoredCase } from '../../core/tables';
import { filesOfCase } from '../stored-files';
import type { Profile } from './draw';
import type { DrawProfile } from './profile.worker';

export async function readProfile(services: Services, stored: StoredCase): Promise<Profile> {
  const { db, settings } = services;
  const { id } = stored;
  const names = await namesOnCase(db, id);
  return {
    id,
    application: applicationOf(stored),
    business: await readBusiness(db),
    advisor: names.assignee_name ?? names.lead_name,
    documents: (await filesOfCase(db, id)).map((file) => file.document_type),
    submittedOn: businessDay(stored.created_at, settings.timeZone),
    consentOn: stored.consent_at === null ? null : businessDay(stored.consent_at, settings.timeZone),
    preparedOn: today(services),
  };
}

export async function profilePdf(context: Context, stored: StoredCase): Promise<Buffer> {
  const order = { fontsDir: context.settings.fontsDir, profile: await readProfile(context, stored) };
  const terms = { signal: context.request.signal, milliseconds: MINUTE };
  return Buffer.from(await inTurn('pdf', askerOf(context), () => inThread<DrawProfile>('profile', order, terms)));
}

export const downloadProfile: Operation<'GET /loan/{id}/pdf'> = async (context, { params: { id } }) => {
  const { stored } = await openCase(context.db, context.caller, id);
  const pdf = await profilePdf(context, stored);
  return fileResponse(pdf, { name: `loan_case_${id}.pdf`, mediaType: 'application/pdf' });
};
