import { TriangleAlert } from 'lucide-react';
import { Banner } from '@/components/ui/banner';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';

/** For a case that is about to go to a bank. */
export function NoAgreementWarning({ record }: { record: CaseDetail }) {
  if (record.agreement_was_signed !== false) return null;
  return (
    <Banner tone="amber" icon={TriangleAlert}>
      No agreement has been signed on this case. You may not be able to collect a fee.
    </Banner>
  );
}
