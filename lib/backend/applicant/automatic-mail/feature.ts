import { ofCases } from '../../cases/core/holding';
import { changeSettings, readSettings } from '../../firm/business/settings';
import { changedSetting } from '../../firm/trail/record-call';
import type { Feature, Operation } from '../../platform/context';
import { commit } from '../../platform/repeats/keys';
import { heldMails } from '../tracking/mail';
import { mails } from './mails';
import { type MailKind, planMails } from './plan';
import { releaseDueMails } from './release';

declare module '../../platform/database/database' {
  interface Tables {
    /** What is to be mailed to a case's applicant without anyone asking. `due_at` is null once it has been released. */
    automatic_mails: {
      case_id: number;
      kind: MailKind;
      caused_at: number;
      due_at: number | null;
      sent_at: number | null;
    };
  }
}

const getSwitches: Operation<'GET /automatic-mail'> = async ({ db, mailer: { delivers } }) => {
  const { is_chasing_requests, is_announcing_stages, version } = await readSettings(db);
  return { data: { reminders: is_chasing_requests === 1, news: is_announcing_stages === 1, delivers, version } };
};

const asColumn = (isOn: boolean | undefined) => (isOn === undefined ? undefined : Number(isOn));

const onOrOff = (column: number) => (column ? 'on' : 'off');

const setSwitches: Operation<'PUT /automatic-mail'> = (context, { body: { reminders, news, version } }) =>
  commit(context, ['team'], (tx) =>
    changeSettings(
      tx,
      version,
      { is_chasing_requests: asColumn(reminders), is_announcing_stages: asColumn(news) },
      (stored) => ({
        is_chasing_requests: `Reminders have meanwhile been turned ${onOrOff(stored.is_chasing_requests)}`,
        is_announcing_stages: `The news has meanwhile been turned ${onOrOff(stored.is_announcing_stages)}`,
      }),
    ),
  );

export const automaticMail = {
  operations: { 'GET /automatic-mail': getSwitches, 'PUT /automatic-mail': setSwitches },
  settleCase: planMails,
  tasks: [releaseDueMails, ...Object.values(mails)],
  trail: { 'PUT /automatic-mail': () => changedSetting('Automatic mail') },
  holdings: {
    automatic_mails: { rowsOf: ofCases, erasure: 'delete', internal: true },
    tasks: heldMails(Object.values(mails)),
  },
} satisfies Feature;
