import { BillingSheet } from '@/components/applicant/billing/billing-sheet';
import { AgreementSheet } from '@/components/applicant/signing/agreement-sheet';
import type { DeskSheetProps } from '@/components/cases/use-case';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';

export type MoneyStep = 'agreement' | 'signature' | 'invoice';

/** The desk's sheets that are a case's next step. */
export function MoneySheet({ step, desk, ...props }: DeskSheetProps<Desk> & { step: MoneyStep }) {
  const { signing, billing } = desk;
  if (step === 'invoice')
    return billing && <BillingSheet {...props} desk={{ ...desk, billing }} task={{ kind: step }} />;
  return (
    signing && <AgreementSheet {...props} desk={{ ...desk, signing }} task={step === 'agreement' ? 'send' : 'remind'} />
  );
}
