import type { Application } from '@/lib/domain/application/fields';
import { parsePhone } from '@/lib/domain/phone';
import { characterCount, foldForSearch, plainCharacters, withoutGrouping } from '@/lib/domain/text';
import { packed, spreadOut } from './search-keys';

/** Below this, dropping a term's punctuation finds strangers: "A/P" would find "Yap". */
const MIN_LOOSE_LENGTH = 4;

const digitsOf = (text: string) => text.replace(/\D/g, '');

function withoutPunctuation(folded: string): string {
  return folded
    .replace(/['./]/g, '')
    .replace(/[\s,@()\p{Pd}]+/gu, ' ')
    .trim();
}

/** What a case is found by. A stored `+6012…` also holds the local `012…`. */
export function searchTextOf({ customer_name, customer_id_card_no, customer_phone }: Partial<Application>): string {
  const name = foldForSearch(customer_name ?? '');
  const names = [...new Set([name, withoutPunctuation(name)])];
  const numbers = [customer_id_card_no, customer_phone].map((number) => digitsOf(number ?? ''));
  const longNumbers = [...numbers, ...(names.join('\n').match(/\d{6,}/g) ?? [])];
  return [...names, ...numbers, ...names.map(spreadOut), ...longNumbers.map(packed)].join('\n');
}

/** A case's id, or terms of which a case must hold one. */
export type Search = { id: number } | { terms: string[] };

export function readSearch(typed: string | undefined): Search | undefined {
  const text = foldForSearch(typed ?? '');
  if (!text) return undefined;
  const id = /^# ?(\d{1,9})$/.exec(plainCharacters(text))?.[1];
  if (id) return { id: Number(id) };

  const terms = new Set([text]);
  const loose = withoutPunctuation(text);
  if (characterCount(loose) >= MIN_LOOSE_LENGTH) terms.add(loose);
  if (/^[+(]*\d[\d()/]*$/.test(withoutGrouping(text))) {
    const phone = parsePhone(text);
    terms.add(digitsOf(text));
    if (phone.ok) terms.add(digitsOf(phone.value));
  }
  return { terms: [...terms] };
}
