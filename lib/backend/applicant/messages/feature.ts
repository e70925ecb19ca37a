import { type MessageKind, messageLabels } from '@/lib/domain/applicant/standard-texts';
import { type Language, languageNames } from '@/lib/domain/language';
import { asUser } from '../../cases/core/change/actor';
import { changeCase } from '../../cases/core/change/change-case';
import { defineEvents } from '../../cases/core/events';
import { changedSetting } from '../../firm/trail/record-call';
import type { Feature, Operation } from '../../platform/context';
import { listTexts, saveText } from './texts';

declare module '../../platform/database/database' {
  interface Tables {
    /** Only those that the master has written. */
    message_texts: { kind: MessageKind; language: Language; text: string };
  }
}

export const messageEvents = defineEvents({
  // Whether it was then sent, only WhatsApp knows.
  whatsapp: {
    logged: ({ kind, language }) =>
      `Opened WhatsApp with the text “${messageLabels[kind as MessageKind]}”, in ${languageNames[language as Language]}.`,
  },
});

const logMessage: Operation<'POST /loans/{id}/messages'> = (context, { params, body }) =>
  changeCase(asUser(context), params, (change) => change.log(messageEvents.whatsapp, { details: body }));

export const messages = {
  operations: {
    'GET /message-texts': listTexts,
    'PUT /message-texts/{kind}/{language}': saveText,
    'POST /loans/{id}/messages': logMessage,
  },
  events: messageEvents,
  trail: {
    'PUT /message-texts/{kind}/{language}': ({ params: { kind, language } }) =>
      changedSetting(`WhatsApp text: ${messageLabels[kind]}, ${languageNames[language]}`),
  },
  impersonal: ['message_texts'],
} satisfies Feature;
