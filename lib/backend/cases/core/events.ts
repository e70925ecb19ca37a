import { formatDate } from '@/lib/domain/calendar';
import { formatSen } from '@/lib/domain/money';
import type { Services } from '../../platform/context';

const coreEventKinds = ['submission', 'status', 'assignment', 'note', 'edit'] as const;

export type CoreEventKind = (typeof coreEventKinds)[number];

export const isCoreEvent = (kind: string): kind is CoreEventKind => coreEventKinds.some((core) => core === kind);

/** What a feature stored with its event: ids, amounts and keys, never a customer's details. */
export type EventDetails = Record<string, string | number | null>;

/** Its sentences are written when they are read. */
interface Wording {
  /** For the log: "Recorded a payment of RM 500.00." */
  logged(details: EventDetails): string;
  /** For a notification: "Siti Aminah recorded a payment". Without it, nobody is notified. */
  news?(actor: string, details: EventDetails, comment: string | null): string;
  /** Its notification calls for action, so no later news of the case takes its place. */
  isWarning?: true;
}

/** A feature's own kind of log entry. */
export interface FeatureEvent extends Wording {
  kind: string;
}

declare module '../../platform/context' {
  interface Feature {
    events?: Record<string, FeatureEvent>;
  }
}

/** The keys are stored as the entries' kinds, so they are never renamed. */
export function defineEvents<Kind extends string>(wordings: Record<Kind, Wording>): Record<Kind, FeatureEvent> {
  const events = Object.entries<Wording>(wordings).map(([kind, wording]) => [kind, { kind, ...wording }]);
  return Object.fromEntries(events);
}

export function wordingOf({ features }: Pick<Services, 'features'>, kind: string): FeatureEvent | undefined {
  return features.find(({ events }) => events?.[kind])?.events?.[kind];
}

export const isNews = (services: Pick<Services, 'features'>, kind: string) =>
  isCoreEvent(kind) || wordingOf(services, kind)?.news !== undefined;

export const warningKinds = ({ features }: Pick<Services, 'features'>) =>
  features.flatMap(({ events = {} }) =>
    Object.values(events).flatMap(({ kind, isWarning }) => (isWarning ? kind : [])),
  );

/** For wordings whose details hold an amount as `sen`, or a business day as `day`. */
export const amountIn = ({ sen }: EventDetails) => formatSen(Number(sen));
export const dayIn = ({ day }: EventDetails) => formatDate(String(day));
