import type { Fault } from '@/lib/gateway/remote/options';
import { connectToBackend } from '../connect-backend';
import { createLog, openBuiltInBackend } from '../open-backend';
import type { Settings } from '../settings/settings';
import { createExaminer } from './examiner';
import type { Findings } from './findings';

export async function openExaminer(settings: Settings, findings: Findings) {
  const { existingBackend } = settings;
  if (!existingBackend) {
    const backend = await openBuiltInBackend(settings, createLog(settings));
    return { ...createExaminer(backend.fetch, [], findings), close: backend.close };
  }

  const faults: Fault[] = [];
  const connection = await connectToBackend(settings, existingBackend, (fault) => faults.push(fault));
  // A backend that is down shows in the first call, with the reason.
  const kind = await connection.kind().catch(() => undefined);
  if (kind)
    findings.ok('LOAN_API_URL', kind === 'laravel' ? 'read through the Laravel adapter' : 'another loan-portal');
  if (kind === 'laravel' && !existingBackend.business.name) {
    findings.note('BUSINESS_NAME', 'is not set, so the form and its privacy notice do not name the business');
  }
  return { ...createExaminer(connection.fetch, faults, findings), close: async () => {} };
}
