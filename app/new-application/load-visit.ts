import { cookies, headers } from 'next/headers';
import { cache } from 'react';
import type { Invitation } from '@/components/applicant/answers/invitation';
import { chooseLanguage, LANGUAGE_COOKIE, loadTexts } from '@/components/applicant/languages/languages';
import type { Draft, SentDraft } from '@/lib/contract/endpoints/applicant/drafts';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import { token as anyToken } from '@/lib/contract/inputs';
import { isSamePerson } from '@/lib/domain/applicant/prospects';
import type { Language } from '@/lib/domain/language';
import { formatPhone, parsePhone } from '@/lib/domain/phone';
import { tryLoad } from '@/lib/gateway/load';

interface Visit {
  link: 'valid' | 'missing' | 'invalid' | 'unavailable';
  business?: Business;
  advisorName?: string | null;
  advisorPhone?: string;
  asksIncome?: boolean;
  keepsDrafts?: boolean;
  draft?: Draft | null;
  sent?: SentDraft;
}

/** `used` is the language in which they applied. English may have been no choice, so the browser's comes before it. */
export async function loadVisitorTexts(used?: Language) {
  const chosen = (await cookies()).get(LANGUAGE_COOKIE)?.value ?? (used === 'en' ? undefined : used);
  return loadTexts(chooseLanguage(chosen, (await headers()).get('accept-language')));
}

/** A link whose prospect has applied or is gone is still the agent's shared link. */
export async function loadProspect(token: string | undefined): Promise<Invitation['prospect']> {
  if (!token || !anyToken.safeParse(token).success) return undefined;
  const found = (await tryLoad('GET /prospect-links/{token}', { params: { token } })).answer?.data;
  return found && { token, entries: { ...found, customer_phone: formatPhone(found.customer_phone) } };
}

export function isAnothersDraft(prospect: Invitation['prospect'], draft: Draft | null | undefined): boolean {
  if (!prospect || !draft) return false;
  const phone = parsePhone(prospect.entries.customer_phone);
  return !isSamePerson({ name: prospect.entries.customer_name, phone: phone.ok ? phone.value : '' }, draft.entries);
}

/** Asked once for the page and its preview, because unknown codes count against a rate limit. */
export const loadVisit = cache(async (ref: string): Promise<Visit> => {
  const [about, capabilities, referral] = await Promise.all([
    tryLoad('GET /business'),
    tryLoad('GET /capabilities'),
    ref ? tryLoad('GET /verify-referral', { query: { ref } }) : undefined,
  ]);
  const business = about.answer?.data;
  if (!referral) return { link: 'missing', business };
  if (referral.error) {
    const isWrong = referral.error.code === 'invalid_referral' || referral.error.code === 'invalid';
    return { link: isWrong ? 'invalid' : 'unavailable', business };
  }
  // Consent must be to the business's own notice, so the form waits for a backend that has one.
  if (about.error && about.error.code !== 'not_found') return { link: 'unavailable' };
  const { advisor_name: advisorName, advisor_phone: advisorPhone } = referral.answer.data;
  const features = capabilities.answer?.data.features ?? [];
  const asksIncome = features.includes('income_fields');
  const visit = { link: 'valid', business, advisorName, advisorPhone, asksIncome } as const;
  if (!features.includes('drafts')) return visit;
  // A blank form would look as if the saved answers were lost.
  const saved = await tryLoad('GET /draft', { query: { ref } });
  return saved.error
    ? { link: 'unavailable', business }
    : { ...visit, keepsDrafts: true, draft: saved.answer.data, sent: saved.answer.sent };
});
