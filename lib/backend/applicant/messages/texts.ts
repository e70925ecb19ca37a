import { invalidFields } from '@/lib/contract/errors';
import { complaintAboutText } from '@/lib/domain/applicant/placeholders';
import { standardTexts } from '@/lib/domain/applicant/standard-texts';
import type { Language } from '@/lib/domain/language';
import { readSettings } from '../../firm/business/settings';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { nextVersion } from '../../platform/versions';

const selectTexts = (db: Db) => db.selectFrom('message_texts').selectAll().orderBy('kind').orderBy('language');

export const ownTextsIn = (db: Db, language: Language) => selectTexts(db).where('language', '=', language).execute();

export const listTexts: Operation<'GET /message-texts'> = async ({ db }) => {
  // Read before the texts, so that it never stands for more than is shown.
  const { version } = await readSettings(db);
  return { data: { version, texts: await selectTexts(db).execute() } };
};

/** Each text is one part of the firm's settings. One that equals the standard is not kept, and so follows that. */
export const saveText: Operation<'PUT /message-texts/{kind}/{language}'> = (context, { params, body }) => {
  const { kind, language } = params;
  const standard = standardTexts[language][kind];
  const text = body.text ?? standard;
  const complaint = complaintAboutText(kind, text);
  if (complaint) throw invalidFields({ text: complaint });

  return commit(context, ['team'], async (tx) => {
    const held = (await ownTextsIn(tx, language)).find((own) => own.kind === kind)?.text ?? standard;
    if (held === text) return;
    const part = `text ${kind} ${language}`;
    const news = { [part]: `The text is now: ${held.replace(/\n+/g, ' ')}` };
    await tx
      .updateTable('business')
      .set(nextVersion(await readSettings(tx), body.version, [part], news))
      .execute();
    await tx
      .deleteFrom('message_texts')
      .where((eb) => eb.and(params))
      .execute();
    if (text !== standard) await tx.insertInto('message_texts').values({ kind, language, text }).execute();
  });
};
