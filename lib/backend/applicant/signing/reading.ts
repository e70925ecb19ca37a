import { createHash } from 'node:crypto';
import type { AgreementPlaceholder } from '@/lib/domain/applicant/agreement';
import { formatBp } from '@/lib/domain/fees/terms';
import { formatIc } from '@/lib/domain/ic';
import type { Language } from '@/lib/domain/language';
import { formatSen } from '@/lib/domain/money';
import { fillTemplate } from '@/lib/domain/text';
import type { StoredCase } from '../../cases/core/tables';
import { inOneLine } from '../../firm/business/letterhead';
import { readSettings } from '../../firm/business/settings';
import type { Db } from '../../platform/database/database';
import type { StoredAgreement } from './tables';
import { textOfVersion } from './texts';
import { agreementWords } from './wording';

function feeIn(language: Language, { fixed_sen, rate_bp }: StoredAgreement, taxBp: number): string {
  const { share, taxed } = agreementWords[language];
  const fee = rate_bp ? fillTemplate(share, { percent: formatBp(rate_bp) }) : formatSen(fixed_sen ?? 0);
  return taxBp ? fillTemplate(taxed, { fee, percent: formatBp(taxBp) }) : fee;
}

/** The agreement as its client reads it now. A corrected name shows at once, and changes the fingerprint. */
export async function readingOf(db: Db, stored: StoredCase, agreement: StoredAgreement, wanted: Language) {
  const texts = await textOfVersion(db, agreement.text_id);
  const firm = await readSettings(db);
  const language = texts[wanted] ? wanted : 'en';
  const values: Record<AgreementPlaceholder, string> = {
    client_name: stored.customer_name ?? '',
    client_ic: formatIc(stored.customer_id_card_no ?? ''),
    client_address: inOneLine(stored.customer_home_address) || '–',
    business: firm.name,
    registration_number: firm.registration_number || '–',
    business_address: inOneLine(firm.address) || '–',
    fee: feeIn(language, agreement, firm.tax_bp),
    payer: agreementWords[language].payers[agreement.payer],
    case: String(stored.id),
  };
  const { client_name, client_ic, fee, payer } = values;
  const text = fillTemplate(texts[language] ?? texts.en, values);
  const fingerprint = createHash('sha256').update([client_name, client_ic, fee, payer, text].join('\n')).digest('hex');
  return { language, fee, payer, text, fingerprint };
}

export type Reading = Awaited<ReturnType<typeof readingOf>>;
