import { banks } from '@/lib/domain/application/choices';
import { isCancelled } from '@/lib/domain/pipeline';
import { bankMomentOf } from '@/lib/domain/statuses';
import { newsOf } from '../../../cases/banks/revisions';
import { type Draft, unanswered } from '../../../cases/banks/submissions';
import { packChanges, unpackChanges } from '../../../cases/core/changes';
import type { Chance } from '../chance';
import type { DemoEvent } from '../history';
import { statusComments } from '../routes';
import { dayOf, logAfter, type Story } from './story';

// The likelier a bank is to say no, the more often it is in the second list.
const APPROVING = [...banks.slice(0, 7), 'Maybank', 'CIMB', 'Bank Rakyat', 'Bank Rakyat'];
const REJECTING = [...banks.slice(0, 9), 'Public Bank', 'UOB', 'Bank Rakyat'];

/** The submissions behind a case's statuses. Some approved cases were at a second bank too, which said no. */
export function inventSubmissions(chance: Chance, story: Story) {
  const { pick, oneIn, between, digits } = chance;
  const { approved_sen } = story.row;
  const submissions: (Draft & { created_at: number })[] = [];
  const asked_sen = approved_sen ? approved_sen + between(0, 2) * 500_000 : between(15, 150) * 100_000;

  function send(event: DemoEvent, bank: string) {
    const { created_at } = event;
    const [submitted_on, reference] = [dayOf(story, created_at), `PL${digits(8)}`];
    const submission: (typeof submissions)[number] = {
      bank,
      submitted_on,
      reference,
      asked_sen,
      created_at,
      ...unanswered,
    };
    submissions.push(submission);
    return submission;
  }
  const otherThan = (names: string[]) => pick(names.filter((name) => !submissions.some(({ bank }) => bank === name)));

  let current: Draft | undefined;
  for (const event of story.events.filter(({ kind }) => kind === 'status')) {
    const moment = bankMomentOf(event.status);
    const decide = (submission: Draft, answer: Partial<Draft>) =>
      Object.assign(submission, answer, { decided_on: dayOf(story, event.created_at) });
    if (moment === 'sent' && current?.outcome !== 'pending') {
      current = send(
        event,
        (event.status === 'appeal' && current?.bank) || otherThan(approved_sen ? APPROVING : REJECTING),
      );
    } else if (current && moment === 'rejected') {
      decide(current, { outcome: 'rejected', reason: event.comment });
    } else if (current && moment === 'approved') {
      const terms = { offer_rate_bp: between(65, 130) * 9, offer_rate_type: 'reducing', offer_months: 84 } as const;
      decide(current, { outcome: 'approved', offer_sen: approved_sen, offer_answer: 'accepted', ...terms });
    } else if (current?.outcome === 'pending' && isCancelled(event.status)) {
      decide(current, { outcome: 'withdrawn' });
    } else continue;
    event.changes = packChanges({ ...unpackChanges(event.changes), banks: [newsOf({ after: current })] });

    const staysWithBank = story.row.status === 'processing_under_bank';
    if (moment !== 'sent' || !(staysWithBank ? oneIn(2) : approved_sen && oneIn(4))) continue;
    const second = send(event, otherThan(REJECTING));
    const logged = logAfter(story, event, { kind: 'bank' }, { details: newsOf({ after: second }) });
    if (staysWithBank) continue;
    const comment = pick(statusComments.loan_rejected ?? []);
    decide(second, { outcome: 'rejected', reason: comment });
    logAfter(story, logged, { kind: 'bank', comment }, { details: newsOf({ after: second }) });
  }
  return submissions;
}
