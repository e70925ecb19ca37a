import { api } from '@/lib/client/api';
import { fieldErrorsOf } from '@/lib/client/failures';
import { isApiError } from '@/lib/contract/errors';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import type { DocumentType } from '@/lib/domain/documents';
import type { Invitation } from './invitation';
import type { ApplicantTexts } from './languages/en';
import type { SavedAnswers } from './saved-answers';
import { type Answers, type Step, stepAsking, steps } from './steps';

export interface Receipt {
  /** An existing backend may not tell it. */
  id: number | null;
}

export async function submitApplication(
  { referral, notice, today }: Invitation,
  { entries }: Answers,
  urls: Record<DocumentType, string[]>,
  saved: SavedAnswers,
): Promise<Receipt> {
  const { values } = parseFields(fieldNames, entries, today);
  const body = { ...values, ...urls, referral, consent: true as const, notice_version: notice.version };
  return (await api('POST /loans', { body, headers: { 'idempotency-key': saved.idempotencyKey(body) } })).data;
}

export interface Refusal {
  /** The first step with a refused answer. */
  step?: Step;
  /** The server's own words, for each answer that it refused. */
  messages: Record<string, string | undefined>;
  reason: Exclude<keyof ApplicantTexts['refusals'], 'field' | 'documents'>;
}

function reasonOf(error: unknown): Refusal['reason'] {
  if (isApiError(error, 'unavailable') || isApiError(error, 'timeout')) return 'connection';
  if (isApiError(error, 'rate_limited')) return 'tooOften';
  return isApiError(error, 'invalid_referral') || fieldErrorsOf(error).referral ? 'referral' : 'other';
}

export function readRefusal(error: unknown): Refusal {
  // A list's complaint may name one of its items, as `id_card.0`.
  const messages = Object.fromEntries(
    Object.entries(fieldErrorsOf(error)).map(([name, message]) => [
      name === 'notice_version' ? 'consent' : name.replace(/\..*/, ''),
      message,
    ]),
  );
  const refused = Object.keys(messages).map(stepAsking);
  return { step: steps.find((step) => refused.includes(step)), messages, reason: reasonOf(error) };
}

/** The server speaks English. In another language its words follow ours. */
export function wordRefusal(name: string, message: string, { code, refusals }: ApplicantTexts): string {
  if (code === 'en') return message;
  return `${stepAsking(name) === 'documents' ? refusals.documents : refusals.field} (${message})`;
}
