import { businessDay } from '@/lib/domain/business-time';
import { type Changes, packChanges } from '../../../cases/core/changes';
import { type DemoEvent, demoEvent, type Happening, type inventHistory } from '../history';

/** A case and its log so far. The desk's parts add to both. */
export interface Story extends ReturnType<typeof inventHistory> {
  /** Someone who may write a fee off. */
  hqId: number;
  now: number;
  timeZone: string;
}

export const dayOf = ({ timeZone }: Story, instant: number) => businessDay(instant, timeZone);

/** Logs something that the same person did straight after an event. */
export function logAfter(story: Story, event: DemoEvent, more: Happening, changes: Changes = {}) {
  const added = demoEvent(event, more);
  added.changes = packChanges(changes);
  story.events.splice(story.events.indexOf(event) + 1, 0, added);
  return added;
}
