import { urlsByType } from '@/components/cases/documents/use-uploads';
import { api, fieldErrorsOf, findWrite, isKeyUsed, isUnconfirmed } from '@/lib/client/api';
import type { Answer } from '@/lib/contract/calls';
import { isApiError } from '@/lib/contract/errors';
import { fieldNames, type Step, steps } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import type { Language } from '@/lib/domain/language';
import type { Invitation } from '../answers/invitation';
import type { SavedAnswers } from '../answers/saved-answers';
import { type Answers, stepAsking } from '../answers/steps';
import type { DraftState } from '../drafts/use-draft';
import type { ApplicantTexts } from '../languages/en';
import type { Receipt } from './receipt';

export async function submitApplication(
  { referral, notice, today, forClient, prospect }: Invitation,
  { entries, files }: Answers,
  language: Language,
  saved: SavedAnswers,
  draft: Pick<DraftState, 'seen' | 'catchUp'>,
): Promise<Receipt> {
  const { values } = parseFields(fieldNames, entries, today);
  const consent = { consent: true as const, notice_version: notice.version, attested: forClient };
  const application = { ...values, ...urlsByType(files), ...consent, referral, prospect: prospect?.token };
  const idempotencyKey = saved.idempotencyKey();
  const send = async () =>
    (await api('POST /loans', { body: { ...application, language, draft: await draft.seen() }, idempotencyKey })).data;

  try {
    return await send();
  } catch (error) {
    if (isApiError(error, 'conflict') && (await draft.catchUp())) return send();
    if (!isKeyUsed(error)) throw error;
    const earlier = await findWrite<Answer<'POST /loans'>>(idempotencyKey);
    return { id: null, ...earlier?.data, isEarlier: true };
  }
}

interface Refusal {
  /** The first step with a refused answer. */
  step?: Step;
  /** The server's own words, for each answer that it refused. */
  messages: Record<string, string | undefined>;
  reason: Exclude<keyof ApplicantTexts['refusals'], 'field' | 'documents'>;
}

function reasonOf(error: unknown): Refusal['reason'] {
  if (isApiError(error, 'unavailable') || isApiError(error, 'timeout') || isUnconfirmed(error)) return 'connection';
  if (isApiError(error, 'conflict')) return 'changed';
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
