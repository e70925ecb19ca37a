import type { BanksAndFees, DeskProps } from '@/components/cases/use-case';
import type { Billing } from '@/lib/contract/endpoints/applicant/billing';
import type { Signing } from '@/lib/contract/endpoints/applicant/signing';

export type BillingProps = DeskProps<Omit<BanksAndFees, 'billing'> & { billing: Billing; signing?: Signing }>;

export type Slip = Billing['slips'][number];

export type BillingTask =
  | { kind: 'invoice' | 'remind' }
  | { kind: 'cancel_invoice'; id: number; number: string }
  | { kind: 'confirm' | 'turn_down' | 'recorded'; slip: Slip };
