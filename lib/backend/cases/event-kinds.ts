import { applicantEvents } from '../applications/events';
import { deskEvents } from '../desk/events';
import { handOverEvents } from '../hand-over/events';
import { importEvents } from '../import/events';
import { privacyEvents } from '../privacy/events';
import type { EventWording } from './event-wording';

const coreEventKinds = ['submission', 'status', 'assignment', 'note', 'edit'] as const;

const featureEvents = {
  ...deskEvents,
  ...handOverEvents,
  ...importEvents,
  ...privacyEvents,
  ...applicantEvents,
} satisfies Record<string, EventWording>;

export type CoreEventKind = (typeof coreEventKinds)[number];

export type EventKind = CoreEventKind | keyof typeof featureEvents;

export function isCoreEvent(kind: EventKind): kind is CoreEventKind {
  return coreEventKinds.some((core) => core === kind);
}

export function wordingOf(kind: EventKind): EventWording | undefined {
  return (featureEvents as Partial<Record<EventKind, EventWording>>)[kind];
}
