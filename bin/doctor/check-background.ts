import type { BackgroundReport } from '@/lib/contract/endpoints/admin/background';
import { formatInstant } from '@/lib/domain/business-time';
import { backendOptions, createLog } from '../open-backend';
import type { Settings } from '../settings/settings';
import type { Findings } from './findings';

export function judgeBackground(report: BackgroundReport, timeZone: string, findings: Findings): void {
  const when = (instant: string) => formatInstant(instant, timeZone);
  const { now, clock_leapt_from, failures } = report;
  if (clock_leapt_from) {
    findings.fail(
      'Clock',
      `leapt from ${when(clock_leapt_from)} to ${when(now)}, so erasing, deleting and reminders wait. ` +
        'Correct it, or if it is right run: loan-portal confirm-clock',
    );
  }
  for (const { label, count, since, reason, is_given_up, subjects } of failures) {
    const which = subjects.length > 0 ? ` (${subjects.join(', ')}${count > subjects.length ? ', …' : ''})` : '';
    // One that was given up is most often a mistyped address, which is not the admin's to mend.
    if (is_given_up) findings.note(label, `${count} given up${which}. ${reason}`);
    else findings.fail(label, `${count} waiting since ${when(since)}${which}. ${reason}`);
  }
  if (!clock_leapt_from && failures.length === 0) findings.ok('Background work', 'nothing is failing');
}

/** Of the built-in backend, which needs no login. */
export async function checkBackground(settings: Settings, findings: Findings): Promise<void> {
  const { inspectBackground } = await import('@/lib/backend/backend');
  try {
    const report = await inspectBackground(backendOptions(settings, createLog(settings)));
    if (report) judgeBackground(report, settings.timeZone, findings);
    else findings.note('Background work', 'not checked until this version has started on the data');
  } catch (error) {
    findings.note('Background work', `not checked. ${(error as Error).message}`);
  }
}
