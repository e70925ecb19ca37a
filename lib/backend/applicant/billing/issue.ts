import { isAccepted } from '@/lib/domain/desk/bank-status';
import { type BillingKind, billingNumber } from '@/lib/domain/fees/billing';
import { proportion } from '@/lib/domain/fees/shares';
import type { Taxed } from '@/lib/domain/fees/tax';
import type { Payer } from '@/lib/domain/fees/terms';
import { submissionsOf } from '../../cases/banks/submissions';
import type { CaseChange } from '../../cases/core/change/case-change';
import type { StoredCase } from '../../cases/core/tables';
import { letterheadOf } from '../../firm/business/letterhead';
import { readSettings } from '../../firm/business/settings';
import { today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import type { Standing } from './books';
import { billingEvents } from './events';
import { type Personal, type Printed, personalOf, printedOf, type StoredDocument, UNNAMED_LENDER } from './tables';

/** Who issues, in which transaction and for which case. A change of a case is one. */
export type Issuer = Pick<CaseChange, 'actor' | 'tx' | 'after' | 'effects'>;

interface Draft extends Partial<Pick<StoredDocument, 'due_on' | 'payment_id' | 'credits_id'>> {
  kind: BillingKind;
  amounts: Taxed;
  payer: Payer;
  printed: Partial<Printed>;
  personal: Personal | null;
}

/**
 * The row stays locked until the transaction ends, and a refusal rolls it back, so no instance leaves a gap.
 * One row for all kinds, so that two transactions never wait for each other.
 */
async function nextNumber(tx: Db, kind: BillingKind): Promise<number> {
  const last = await tx
    .insertInto('billing_numbers')
    .values({ name: 'last', [kind]: 1 })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((eb) => ({ [kind]: eb(`billing_numbers.${kind}`, '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return last[kind];
}

export async function issue({ actor, tx, after, effects }: Issuer, { amounts, printed, personal, ...columns }: Draft) {
  const settings = await readSettings(tx);
  const link = await tx
    .selectFrom('tracking_links')
    .select('language')
    .where('case_id', '=', after.id)
    .executeTakeFirst();
  const { tax_bp, tax_number } = settings;
  const language = (columns.payer === 'client' && link?.language) || 'en';
  const lender = columns.payer === 'lender' ? await lenderOf(tx, after.id) : null;
  const whole: Printed = {
    firm: letterheadOf(settings),
    language,
    tax_bp,
    tax_number,
    ...(lender && lender === personal?.name && { lender }),
    ...printed,
  };
  const document = await tx
    .insertInto('billing_documents')
    .values({
      ...columns,
      case_id: after.id,
      number: await nextNumber(tx, columns.kind),
      issued_on: today(actor.writer),
      fee_sen: amounts.fee,
      tax_sen: amounts.tax,
      printed: JSON.stringify(whole),
      personal: personal && JSON.stringify(personal),
      user_id: actor.userId,
      created_at: actor.writer.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  // An invoice is somebody's own act, and has an entry to itself.
  if (document.kind !== 'invoice') {
    const credits = document.credits_id ? whole.refers_to : undefined;
    const details = { number: document.number, sen: amounts.fee + amounts.tax, ...(credits && { credits }) };
    effects.push({ kind: billingEvents[document.kind].kind, details });
  }
  return document;
}

export const lenderOf = async (db: Db, caseId: number) =>
  (await submissionsOf(db, caseId)).find(isAccepted)?.bank ?? null;

export async function partyOf(db: Db, stored: StoredCase, payer: Payer, billTo?: string | null): Promise<Personal> {
  if (payer === 'client') return { name: billTo ?? stored.customer_name ?? '', address: stored.customer_home_address };
  return { name: billTo ?? (await lenderOf(db, stored.id)) ?? UNNAMED_LENDER, client: stored.customer_name };
}

/** What follows a document is in its language and at its rate. */
export function following(document: StoredDocument): Partial<Printed> {
  const { language, tax_bp } = printedOf(document);
  return { language, tax_bp, refers_to: billingNumber(document) };
}

interface Credit {
  fee: number;
  cause: NonNullable<Printed['cause']>;
  reason?: string;
  /** The tax that goes back with a part of a document, where that is not simply in proportion. */
  taxOfPart?: (fee: number, from: Standing) => number;
}

const inProportion = (fee: number, { left }: Standing) => proportion(left.tax, fee, left.fee);

/** Takes so much of the fee off these invoices or receipts, the latest first, with a credit note for each. */
export async function credit(
  issuer: Issuer,
  standing: Standing[],
  { fee, cause, reason, taxOfPart = inProportion }: Credit,
) {
  let rest = fee;
  for (const document of standing.toReversed()) {
    const { left, payer, id } = document;
    const taken = Math.min(rest, left.fee);
    if (taken <= 0) continue;
    rest -= taken;
    const party = personalOf(document);
    await issue(issuer, {
      kind: 'credit_note',
      credits_id: id,
      amounts: taken === left.fee ? left : { fee: taken, tax: Math.min(left.tax, taxOfPart(taken, document)) },
      payer,
      printed: { ...following(document), cause },
      personal: party && { ...party, reference: null, reason },
    });
  }
}
