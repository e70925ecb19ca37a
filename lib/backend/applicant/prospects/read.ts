import { type NotNull, sql } from 'kysely';
import type { DraftRow, ProspectRow } from '@/lib/contract/endpoints/applicant/prospects';
import { invalidFields } from '@/lib/contract/errors';
import { prospectLink } from '@/lib/domain/applicant/links';
import { readSearch, searchTextOf } from '../../cases/core/search';
import { type Operation, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { contains } from '../../platform/database/expressions';
import { pageOf, sliceFor } from '../../platform/paging';
import { type FoundDraft, presentUnfinished, selectUnfinished } from '../drafts/list';
import { isSeenBy, type LedProspect, openProspect, openProspectsOf, selectProspects } from './access';
import { isDraftOf } from './links';
import { possibleCases } from './possible-cases';

function presentProspect(prospect: LedProspect, drafts: FoundDraft[]): ProspectRow {
  const { id, name, phone, source, callback_on, note, state, lost_reason, case_id, lead_id, lead_name } = prospect;
  const draft = state === 'converted' ? undefined : drafts.find((found) => isDraftOf(prospect, found));
  return {
    ...{ id, name, phone, source, callback_on, note, state, lost_reason, case_id, lead_id, lead_name },
    link_sent_at: prospect.link_sent_at === null ? null : toInstant(prospect.link_sent_at),
    created_at: toInstant(prospect.created_at),
    draft: draft ? presentUnfinished(draft) : null,
  };
}

const presentDraft = (draft: FoundDraft): DraftRow => ({
  id: `draft-${draft.cursor}`,
  name: draft.customer_name,
  phone: draft.customer_phone,
  state: 'unfinished',
  draft: presentUnfinished(draft),
});

/** The order of the list: when it began, and then a number that is even for a prospect and odd for a draft. */
type Place = [at: number, rank: number];

const newestFirst = (a: Place, b: Place) => b[0] - a[0] || b[1] - a[1];

function readCursor(cursor: string | undefined): Place | undefined {
  if (cursor === undefined) return undefined;
  const [, at, rank] = /^(\d{1,15})\.(\d{1,11})$/.exec(cursor) ?? [];
  if (!at) throw invalidFields({ cursor: 'This must be the cursor from next_page_url' });
  return [Number(at), Number(rank)];
}

/** Those that no open prospect's row tells of. */
async function standingAlone(db: Db, leadId: number, drafts: FoundDraft[]): Promise<FoundDraft[]> {
  const open = await db
    .selectFrom('drafts')
    .innerJoin('prospects', 'prospects.id', 'drafts.prospect_id')
    .select(['prospects.id', 'name', 'phone'])
    .$narrowType<{ name: NotNull; phone: NotNull }>()
    .where('drafts.lead_id', '=', leadId)
    .where(openProspectsOf(leadId))
    .execute();
  return drafts.filter((draft) => !open.some((prospect) => isDraftOf(prospect, draft)));
}

export const listProspects: Operation<'GET /prospects'> = async (context, { query }) => {
  const { db, caller } = context;
  const after = readCursor(query.cursor);
  const { offset, limit } = sliceFor({ page: after ? 1 : query.page });
  const search = readSearch(query.search);
  const terms = search && ('terms' in search ? search.terms : [`#${search.id}`]);

  const prospects = await selectProspects(db)
    .where('state', '=', query.state)
    .where(isSeenBy(query.team ? caller : { ...caller, role: 'agent' }))
    .where((eb) => (terms ? eb.or(terms.map((term) => contains('search_text', term))) : eb.and([])))
    .where(
      after
        ? sql<boolean>`(prospects.created_at, prospects.id) < (${after[0]}, ${Math.ceil(after[1] / 2)})`
        : sql<boolean>`true`,
    )
    .orderBy('prospects.created_at', 'desc')
    .orderBy('prospects.id', 'desc')
    .limit(offset + limit)
    .execute();
  // A draft lasts two weeks, so one lead's are few.
  const drafts = await selectUnfinished(context).execute();
  const alone = query.state === 'open' ? await standingAlone(db, caller.id, drafts) : [];

  const found = [
    ...prospects.map((row) => ({ place: [row.created_at, 2 * row.id] as Place, row: presentProspect(row, drafts) })),
    ...alone
      .filter((draft) => !terms || terms.some((term) => searchTextOf(draft).includes(term)))
      .map((draft) => ({ place: [draft.created_at, 2 * draft.cursor + 1] as Place, row: presentDraft(draft) })),
  ]
    .filter(({ place }) => !after || newestFirst(after, place) < 0)
    .sort((a, b) => newestFirst(a.place, b.place))
    .slice(offset, offset + limit)
    .map(({ place, row }) => ({ cursor: place.join('.'), row }));
  return pageOf(context.request, query, found, ({ row }) => row);
};

export const getProspect: Operation<'GET /prospects/{id}'> = async (context, { params: { id } }) => {
  const { db, caller, settings } = context;
  const prospect = await openProspect(db, caller, id);
  const { token, lead_id, version } = prospect;
  const { code } = await db
    .selectFrom('referral_codes')
    .select('code')
    .where('made_for_id', '=', lead_id)
    .executeTakeFirstOrThrow();
  return {
    data: {
      ...presentProspect(prospect, await selectUnfinished(context).where('prospect_id', '=', id).execute()),
      version,
      link: token && prospect.lead_status === 'active' ? prospectLink(settings.appUrl, code, token) : null,
      possible_cases: await possibleCases(context, prospect),
    },
  };
};
