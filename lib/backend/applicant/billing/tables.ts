import type { Generated, Selectable } from 'kysely';
import type { BillingKind, PaymentMethod } from '@/lib/domain/fees/billing';
import type { Payer } from '@/lib/domain/fees/terms';
import type { Language } from '@/lib/domain/language';
import { ERASED_NAME } from '@/lib/domain/privacy';
import type { Row } from '../../platform/database/database';
import type { Paper } from '../../platform/pdf/papers/paper';

/** What a document says beyond its columns, as things stood when it was issued. It names no client. */
export interface Printed {
  firm: Paper['firm'];
  language: Language;
  tax_bp: number;
  tax_number: string | null;
  /** Where the case's own lender is billed. A name that was typed could be a person's, so it is not kept here. */
  lender?: string;
  /** The number of the invoice that a receipt is for, or of what a credit note credits. */
  refers_to?: string;
  /** An invoice's. */
  account?: { bank_name: string | null; account_name: string | null; account_number: string | null };
  share?: { rate_bp: number; approved_sen: number };
  paid_sen?: number;
  /** A receipt's. */
  paid_on?: string;
  method?: PaymentMethod | null;
  left_sen?: number;
  /** A credit note's. */
  cause?: 'cancelled' | 'write_off' | 'fee_changed' | 'payer_changed' | 'payment_corrected';
}

/** The rest of it, which an erasure takes. */
export interface Personal {
  name: string;
  address?: string | null;
  /** Whose loan it is, where the lender is billed. */
  client?: string | null;
  reference?: string | null;
  reason?: string;
}

/** Only ever added to. Amounts are positive, a credit note's too. */
interface DocumentTable extends Row {
  case_id: number;
  kind: BillingKind;
  number: number;
  issued_on: string;
  fee_sen: number;
  tax_sen: number;
  payer: Payer;
  due_on: string | null;
  /** A receipt's. */
  payment_id: number | null;
  /** The invoice or the receipt that a credit note takes from. */
  credits_id: number | null;
  /** `Printed` and `Personal`, as JSON. */
  printed: string;
  personal: string | null;
  user_id: number | null;
}

interface SlipTable extends Row {
  case_id: number;
  file_id: string;
  state: 'waiting' | 'confirmed' | 'turned_down';
  reason: string | null;
  payment_id: number | null;
}

/** A row for each paid-out case with a balance, kept with every write, so that no list has to go through all fees. */
interface ReceivableTable {
  case_id: number;
  balance_sen: number;
  /** The part of the balance whose tax is not yet fixed by an invoice. */
  uninvoiced_sen: number;
  invoiced_tax_sen: number;
  /** Of the oldest unpaid invoice. */
  due_on: string | null;
  paid_out_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    billing_documents: DocumentTable;
    /** One row: the last number of each kind. */
    billing_numbers: { name: 'last' } & Record<BillingKind, Generated<number>>;
    payment_slips: SlipTable;
    receivables: ReceivableTable;
    /** At most one row, as base64. Apart from the settings, which every page reads. */
    payment_qrs: { hash: string; jpeg: string };
  }
}

declare module '../../firm/business/feature' {
  interface BusinessTable {
    bank_name: string | null;
    account_name: string | null;
    account_number: string | null;
    payment_qr_hash: string | null;
    due_days: Generated<number>;
    /** 0 where no service tax is charged. */
    tax_bp: Generated<number>;
    tax_number: string | null;
  }
}

export type StoredDocument = Selectable<DocumentTable>;

export const printedOf = ({ printed }: Pick<StoredDocument, 'printed'>): Printed => JSON.parse(printed);

export const personalOf = ({ personal }: Pick<StoredDocument, 'personal'>): Personal | null =>
  JSON.parse(personal ?? 'null');

export const UNNAMED_LENDER = 'The lender';

/** Whom a document names, also after an erasure. */
export function namedOn(document: StoredDocument): Personal {
  const lender = { name: printedOf(document).lender ?? UNNAMED_LENDER, client: ERASED_NAME };
  return personalOf(document) ?? (document.payer === 'lender' ? lender : { name: ERASED_NAME });
}
