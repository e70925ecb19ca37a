import type { CalendarDate } from '../calendar';
import { deskLimits, followUpDays } from '../desk/forms';
import { dayBetween, line, oneOf, optional, paragraph, parsedBy } from '../entries';
import { limits } from '../limits';
import { parsePhone } from '../phone';
import { foldForSearch } from '../text';

/** A closed list, so that the report adds up and a source names nobody once its prospect is erased. */
export const sourceLabels = {
  referral: 'Referral',
  past_client: 'Past client',
  facebook: 'Facebook',
  instagram: 'Instagram',
  tiktok: 'TikTok',
  website: 'Website or search',
  event: 'Event or roadshow',
  walk_in: 'Walk-in',
  cold_call: 'Cold call or flyer',
  other: 'Other',
};

export type Source = keyof typeof sourceLabels;

export const sources = Object.keys(sourceLabels) as [Source, ...Source[]];

export const prospectStates = ['open', 'lost', 'converted'] as const;

export type ProspectState = (typeof prospectStates)[number];

export function prospectForm(today: CalendarDate) {
  const { min, max } = followUpDays(today);
  return {
    name: line(limits.name, 'Please enter a name'),
    phone: parsedBy(parsePhone),
    source: optional(oneOf(sources)),
    callback_on: optional(dayBetween(min, max)),
    note: optional(paragraph(deskLimits.note)),
  };
}

export const lossForm = { reason: paragraph(deskLimits.note, 'Please say why') };

type Person = Partial<Record<'customer_name' | 'customer_phone', string | null>>;

/** Of a form that came through a prospect's link. A link can be passed on, and then both have been typed over. */
export function isSamePerson(
  prospect: { name: string; phone: string },
  { customer_name, customer_phone }: Person,
): boolean {
  const phone = parsePhone(customer_phone ?? '');
  return (
    (phone.ok && phone.value === prospect.phone) || foldForSearch(customer_name ?? '') === foldForSearch(prospect.name)
  );
}

/** The first page of the list at an address. */
export function prospectQuery({ state, search, team }: Record<string, string | undefined>) {
  return {
    state: prospectStates.find((known) => known === state) ?? 'open',
    search: search?.slice(0, limits.search) || undefined,
    team: team === '1' ? (1 as const) : undefined,
    page: 1,
  };
}
