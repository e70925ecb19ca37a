import { cookies, headers } from 'next/headers';
import { cache } from 'react';
import { chooseLanguage, LANGUAGE_COOKIE } from '@/components/apply/languages/languages';
import { loadTexts } from '@/components/apply/languages/load-texts';
import type { Business } from '@/lib/contract/endpoints/service';
import { tryLoad } from '@/lib/gateway/load';

interface Visit {
  link: 'valid' | 'missing' | 'invalid' | 'unavailable';
  business?: Business;
  advisorName?: string | null;
}

export async function loadVisitorTexts() {
  const chosen = (await cookies()).get(LANGUAGE_COOKIE)?.value;
  return loadTexts(chooseLanguage(chosen, (await headers()).get('accept-language')));
}

/** Asked once for the page and its preview, because unknown codes count against a rate limit. */
export const loadVisit = cache(async (ref: string): Promise<Visit> => {
  const [about, referral] = await Promise.all([
    tryLoad('GET /business'),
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
  return { link: 'valid', business, advisorName: referral.answer.data.advisor_name };
});
