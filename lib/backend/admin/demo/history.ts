import type { Insertable } from 'kysely';
import type { Application } from '@/lib/domain/application/fields';
import { needsComment, type PipelinePosition, positionAfter } from '@/lib/domain/pipeline';
import { type Status, statuses } from '@/lib/domain/statuses';
import { columnsOf } from '../../cases/core/application';
import { type MoneyChanges, packChanges } from '../../cases/core/changes';
import { searchTextOf } from '../../cases/core/search';
import type { Tables } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import type { Chance } from './chance';
import { notes, statusComments } from './routes';
import type { Team } from './team';

export type DemoEvent = Required<Omit<Insertable<Tables['case_events']>, 'id' | 'case_id' | 'restores'>>;

interface Outline {
  applicant: Application;
  route: Status[];
  createdAt: number;
  now: number;
}

export type Happening = Pick<DemoEvent, 'kind'> & Partial<DemoEvent>;

/** Spelled out, because objects of one shape make a large demo much quicker than spreading does. */
export function demoEvent(usual: Pick<DemoEvent, 'status' | 'user_id' | 'created_at'>, event: Happening): DemoEvent {
  return {
    kind: event.kind,
    status: event.status ?? usual.status,
    user_id: event.user_id === undefined ? usual.user_id : event.user_id,
    created_at: event.created_at ?? usual.created_at,
    from_status: event.from_status ?? null,
    from_cancelled_from: null,
    move: event.move ?? null,
    assignee_id: event.assignee_id ?? null,
    comment: event.comment ?? null,
    changes: event.changes ?? null,
  };
}

function moneyAt(status: Status, approvedSen: number, { between }: Chance): MoneyChanges {
  if (status === 'loan_approved') return { approved_loan_amount: { from: 0, to: between(15, 150) * 100_000 } };
  return status === 'fees_collected' ? { fee_collected: { from: 0, to: (approvedSen * between(3, 6)) / 100 } } : {};
}

/** A case and the log that led to it, each step taken by someone who may take it. */
export function inventHistory(chance: Chance, team: Team, { applicant, route, createdAt, now }: Outline) {
  const { pick, oneIn, fraction } = chance;
  const lead = pick(team.leads);
  const assignee = route.length > 1 ? pick(team.assignees) : undefined;
  const longestPause = Math.min(4 * DAY, (now - createdAt) / (route.length + 3));
  const events = [demoEvent({ status: 'new', user_id: null, created_at: createdAt }, { kind: 'submission' })];
  let position: PipelinePosition = { status: 'new', cancelledFrom: null };
  let time = createdAt;
  const state = { approved_sen: 0, fee_sen: 0, status_since: createdAt };

  function record(user: { id: number }, event: Happening) {
    time += Math.floor(longestPause * (0.2 + 0.8 * fraction()));
    events.push(demoEvent({ status: position.status, user_id: user.id, created_at: time }, event));
  }

  for (const [step, status] of route.entries()) {
    if (step === 1 && assignee) record(pick(team.assigners), { kind: 'assignment', assignee_id: assignee.id });
    if (step === 3 && oneIn(4)) record(lead, { kind: 'note', comment: pick(notes) });
    const money = moneyAt(status, state.approved_sen, chance);
    const comments = statusComments[status];
    record(step > 0 && assignee ? assignee : lead, {
      kind: 'status',
      move: 'step',
      status,
      from_status: position.status,
      comment: comments && (needsComment('step', status) || oneIn(2)) ? pick(comments) : null,
      changes: packChanges({ money }),
    });
    position = positionAfter(position, status);
    state.approved_sen += money.approved_loan_amount?.to ?? 0;
    state.fee_sen += money.fee_collected?.to ?? 0;
    state.status_since = time;
  }

  const row = Object.assign(state, columnsOf(applicant), {
    ...(state.approved_sen > 0 && { wanted_amount_sen: state.approved_sen }),
    search_text: searchTextOf(applicant),
    status: position.status,
    status_group: statuses[position.status].group,
    cancelled_from: position.cancelledFrom,
    lead_id: lead.id,
    branch_id: lead.branch_id,
    referral: lead.referral,
    assignee_id: assignee?.id ?? null,
    assignee_branch_id: assignee?.branch_id ?? null,
    version: events.filter((event) => event.kind !== 'note').length,
    consent_at: createdAt,
    privacy_notice_id: team.noticeId,
    created_at: createdAt,
  });
  return { row, events };
}
