import type { LogEntry } from '@/lib/contract/endpoints/cases/record';
import { moneyFields } from '@/lib/domain/application/fields';
import { documentLabels, fieldLabels, moneyLabels } from '@/lib/domain/application/labels';
import { documentTypes } from '@/lib/domain/documents';
import { formatSen } from '@/lib/domain/money';
import { meansAgreementSigned } from '@/lib/domain/pipeline';
import { statusLabel } from '@/lib/domain/statuses';
import type { Services } from '../../platform/context';
import { toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { describeBankNews } from './bank-news';
import { type Changes, type DocumentCounts, unpackChanges } from './changes';
import { isCoreEvent, wordingOf } from './events';

/** Newest first. */
export function selectEvents(db: Db, caseId: number) {
  return db
    .selectFrom('case_events')
    .leftJoin('users as actor', 'actor.id', 'case_events.user_id')
    .leftJoin('users as assignee', 'assignee.id', 'case_events.assignee_id')
    .selectAll('case_events')
    .select(['actor.name as actor_name', 'assignee.name as assignee_name'])
    .where('case_id', '=', caseId)
    .orderBy('case_events.id', 'desc');
}

export type CaseEvent = Awaited<ReturnType<ReturnType<typeof selectEvents>['executeTakeFirstOrThrow']>>;

const list = new Intl.ListFormat('en-GB');

function describeDocuments(verb: string, preposition: string, counts: DocumentCounts = {}): string[] {
  return documentTypes.flatMap((type) => {
    const count = counts[type];
    return count ? `${verb} ${count} ${count === 1 ? 'file' : 'files'} ${preposition} ${documentLabels[type]}.` : [];
  });
}

function describeChanges({ fields, money = {}, added, removed }: Changes): string[] {
  return [
    ...(fields ? [`Changed ${list.format(fields.map((name) => fieldLabels[name]))}.`] : []),
    ...moneyFields.flatMap((name) => {
      const change = money[name];
      return change ? `${moneyLabels[name]} changed from ${formatSen(change.from)} to ${formatSen(change.to)}.` : [];
    }),
    ...describeDocuments('Added', 'to', added),
    ...describeDocuments('Removed', 'from', removed),
  ];
}

function headline({ kind, move, from_status, assignee_name }: CaseEvent): string | undefined {
  if (kind === 'submission') return 'Application submitted.';
  if (kind === 'assignment') return assignee_name ? `Assigned to ${assignee_name}.` : 'Assignee removed.';
  if (move === 'undo' && from_status) return `Undid the change to ${statusLabel(from_status)}.`;
  return undefined;
}

export function presentEvent(services: Services, event: CaseEvent): LogEntry {
  const changes = unpackChanges(event.changes);
  const opening = wordingOf(services, changes.cause ?? event.kind)?.logged(changes.details ?? {}) ?? headline(event);
  const lines = [
    opening,
    ...(changes.banks ?? []).map(describeBankNews),
    event.comment,
    ...describeChanges(changes),
    ...(changes.effects ?? []).map(({ kind, details }) => wordingOf(services, kind)?.logged(details)),
  ];
  return {
    id: event.id,
    kind: isCoreEvent(event.kind) ? event.kind : 'activity',
    content: lines.filter(Boolean).join('\n'),
    user: event.actor_name === null ? null : { name: event.actor_name },
    status: event.status,
    created_at: toInstant(event.created_at),
  };
}

/** A change that was undone does not count. Its undo is always the very next event. */
export function agreementWasSigned(newestFirst: CaseEvent[]): boolean {
  return newestFirst.some(
    ({ status }, index) => meansAgreementSigned(status) && newestFirst[index - 1]?.move !== 'undo',
  );
}
