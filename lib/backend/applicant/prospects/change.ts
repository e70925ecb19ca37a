import type { NotNull } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { sourceLabels } from '@/lib/domain/applicant/prospects';
import { formatDate } from '@/lib/domain/calendar';
import { formatPhone } from '@/lib/domain/phone';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { type News, nextVersion } from '../../platform/versions';
import { isSeenBy, prospectNotFound } from './access';
import type { StoredProspect } from './tables';

/** Touching the row holds it until the transaction ends, also against an applicant who is submitting. */
export function holdProspect({ caller, now }: StaffContext, tx: Db, id: number): Promise<StoredProspect> {
  return tx
    .updateTable('prospects')
    .set({ updated_at: now() })
    .where('id', '=', id)
    .where('name', 'is not', null)
    .where(isSeenBy(caller))
    .returningAll()
    .$narrowType<{ name: NotNull; phone: NotNull }>()
    .executeTakeFirstOrThrow(prospectNotFound);
}

/** From its conversion on, the case is what counts. */
export async function holdUnconverted(context: StaffContext, tx: Db, id: number): Promise<StoredProspect> {
  const stored = await holdProspect(context, tx, id);
  if (stored.case_id === null) return stored;
  throw new ApiError(
    'conflict',
    `${stored.name} has meanwhile applied, so this was not saved. Please go on in case #${stored.case_id}.`,
  );
}

export function newsOfProspect({ name, phone, source, callback_on, note, lost_reason }: StoredProspect) {
  const oneLine = (text: string) => text.replace(/\n+/g, ' ');
  return {
    name: `The name is now ${name}`,
    phone: `The phone is now ${formatPhone(phone)}`,
    source: `The source is now ${source ? sourceLabels[source] : 'empty'}`,
    callback_on: callback_on ? `The callback is now on ${formatDate(callback_on)}` : 'The callback is done',
    note: `The note is now: ${oneLine(note ?? 'empty')}`,
    state: lost_reason ? `They were marked as lost meanwhile: ${oneLine(lost_reason)}` : 'They were taken up again',
  };
}

/** `news` names the parts that change. It is refused if the caller has not seen one of them. */
export async function saveProspect(
  tx: Db,
  stored: StoredProspect,
  seen: number | undefined,
  news: News,
  columns: Partial<Omit<StoredProspect, 'id'>>,
): Promise<void> {
  const next = nextVersion(stored, seen, Object.keys(news), news);
  await tx
    .updateTable('prospects')
    .set({ ...columns, ...next })
    .where('id', '=', stored.id)
    .execute();
}
