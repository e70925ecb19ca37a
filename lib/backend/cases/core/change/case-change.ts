import { ApiError } from '@/lib/contract/errors';
import type { CaseRights } from '@/lib/domain/case-rights';
import type { Move, PipelinePosition } from '@/lib/domain/pipeline';
import { statuses } from '@/lib/domain/statuses';
import type { Db } from '../../../platform/database/database';
import type { News, Versioned } from '../../../platform/versions';
import { differing, requireSeen } from '../../../platform/versions';
import type { Effect } from '../changes';
import type { CoreEventKind, FeatureEvent } from '../events';
import type { Payment, People, StoredCase } from '../tables';
import type { Actor } from './actor';
import type { CaseEntry } from './entries';
import { newsOfColumn } from './news';

/** The rest is the core's to keep in step. */
type Columns = Partial<
  Omit<StoredCase, 'id' | 'position' | 'status' | 'status_group' | 'fee_sen' | 'search_text' | keyof Versioned>
>;

export type NewPayment = Pick<Payment, 'amount_sen'> &
  Partial<Pick<Payment, 'paid_on' | 'reference' | 'method' | 'reverses_id'> & People>;

const refusals = {
  edit: 'This case is not yours to change at this stage',
  edit_identity: 'Only HQ or the assignee can change the IC and the bank details now',
  edit_money: 'Only HQ or the assignee can record banks and amounts',
  add_documents: 'You cannot add documents to a closed case',
  remove_documents: 'Only HQ or the assignee can remove a document now',
};

/** What one write does to one case. Nothing that it holds is stored until the write has returned. */
export class CaseChange {
  /** The case as it is to be. */
  after: StoredCase;
  /** The parts that have changed: columns, and what features name of their own tables. */
  readonly parts = new Set<string>();
  /** The first one tells of the status and the amounts too. */
  readonly entries: CaseEntry[] = [];
  readonly effects: Effect[] = [];
  move?: Move | 'undo';
  payment?: NewPayment;

  constructor(
    readonly actor: Actor,
    readonly tx: Db,
    readonly before: StoredCase,
    readonly rights: CaseRights,
    /** The version that the actor saw. */
    readonly seen: number | undefined,
  ) {
    this.after = before;
  }

  /** A right that went with a change which the actor has not seen is a conflict, and not their fault. */
  requireRight(right: keyof typeof refusals): void {
    if (this.rights[right]) return;
    this.reliesOnColumns('status');
    throw new ApiError('forbidden', refusals[right]);
  }

  /** Refuses the write if one of these parts is newer than the actor's copy. */
  reliesOn(news: News): void {
    requireSeen(this.before, this.seen, news);
  }

  reliesOnColumns(...columns: string[]): void {
    this.reliesOn(this.newsOf(columns));
  }

  /** For parts in a feature's own table, which it writes itself. */
  touch(news: News): void {
    this.reliesOn(news);
    for (const part of Object.keys(news)) this.parts.add(part);
  }

  set(columns: Columns): void {
    const changed = differing(this.after, columns);
    this.touch(this.newsOf(changed));
    this.after = { ...this.after, ...Object.fromEntries(changed.map((name) => [name, columns[name]])) };
  }

  /** Whoever chose the status has made sure of the one that it leaves. */
  moveTo({ status, cancelledFrom }: PipelinePosition, move: Move | 'undo', since = this.actor.writer.now()): void {
    const stays = status === this.before.status;
    this.move = stays ? undefined : move;
    if (!stays) this.parts.add('status');
    this.after = {
      ...this.after,
      status,
      status_group: statuses[status].group,
      cancelled_from: cancelledFrom,
      status_since: stays ? this.before.status_since : since,
    };
  }

  /** The only way to change the fee collected, which so stays the sum of the payments. */
  pay(payment: NewPayment): void {
    this.payment = payment;
    this.parts.add('fee_sen');
    this.after = { ...this.after, fee_sen: this.before.fee_sen + payment.amount_sen };
  }

  log(kind: CoreEventKind | FeatureEvent, entry: Omit<CaseEntry, 'kind'> = {}): void {
    this.entries.push({ kind: typeof kind === 'string' ? kind : kind.kind, ...entry });
  }

  private newsOf(columns: string[]): News {
    const lines = columns.map((column) => [column, newsOfColumn(this.before, column)]);
    return Object.fromEntries(lines.filter(([, line]) => line));
  }
}
