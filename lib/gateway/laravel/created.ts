import { field } from './shapes/envelopes';
import { integer } from './shapes/values';

/** The new record's id, where the backend tells it. */
export const createdId = (answer: unknown) => field('id', integer).safeParse(answer).data?.id ?? null;
