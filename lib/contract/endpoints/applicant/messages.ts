import { z } from 'zod';
import { messageKinds } from '../../../domain/applicant/standard-texts';
import { languages } from '../../../domain/language';
import { cleanText } from '../../../domain/text';
import { data, done } from '../../answers';
import { adds, type EndpointTable, edits, staff } from '../../endpoint';
import { idParam, language, version } from '../../inputs';

const kind = z.enum(messageKinds, 'This must be a stage, documents, agreement or invoice');

export const ownTexts = z.array(z.object({ kind, language: z.enum(languages), text: z.string() }));

export type OwnTexts = z.infer<typeof ownTexts>;

const feature = 'messages';

export const messageEndpoints = {
  'GET /message-texts': {
    summary: 'The WhatsApp texts that the master has written in place of the standard ones',
    access: ['master'],
    feature,
    answer: data(z.object({ texts: ownTexts, version: z.int() })),
  },
  'PUT /message-texts/{kind}/{language}': {
    ...edits,
    summary: 'Write a WhatsApp text, or with null go back to the standard one. An unknown placeholder is refused',
    access: ['master'],
    feature,
    params: z.object({ kind, language }),
    body: z.object({ text: z.string('Please write a text').overwrite(cleanText).nullable(), version }),
    answer: done,
  },
  'POST /loans/{id}/messages': {
    ...adds,
    summary: "Note in a case's log that WhatsApp was opened with one of the texts",
    access: staff,
    feature,
    params: idParam,
    body: z.object({ kind, language }),
    answer: done,
  },
} as const satisfies EndpointTable;
