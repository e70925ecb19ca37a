import { ApiError, invalidFields } from '@/lib/contract/errors';
import { isSameNotice, type NoticeText } from '@/lib/domain/privacy-notice';
import { type Operation, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { pageOf, sliceFor } from '../../platform/paging';
import { commit } from '../../platform/repeats/keys';
import { currentNotice } from './business';

export async function consentedNoticeId(db: Db, version: number | undefined): Promise<number> {
  const latest = db.selectFrom('privacy_notices').select('id').orderBy('id', 'desc').limit(1);
  const notice = await (version ? latest.where('id', '=', version) : latest).executeTakeFirst();
  if (!notice) throw invalidFields({ notice_version: 'There is no such version of the privacy notice' });
  return notice.id;
}

function selectNotices(db: Db) {
  return db
    .selectFrom('privacy_notices as notice')
    .leftJoin('users', 'users.id', 'notice.user_id')
    .select(['notice.id', 'notice.created_at', 'users.name as published_by']);
}

/** Gives the version that holds this text from now on. Without a user, the portal itself publishes it. */
export async function publishNotice(tx: Db, text: NoticeText, userId: number | null, now: number): Promise<number> {
  const current = await currentNotice(tx);
  if (isSameNotice(current, text)) return current.version;
  const { id } = await tx
    .insertInto('privacy_notices')
    .values({ ...text, user_id: userId, created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export const createNotice: Operation<'POST /privacy-notices'> = (context, { body: { version, ...text } }) =>
  commit(context, ['team'], async (tx) => {
    const current = await currentNotice(tx);
    if (version !== undefined && version !== current.version) {
      throw new ApiError('conflict', `Version ${current.version} has been published meanwhile`);
    }
    return { id: await publishNotice(tx, text, context.caller.id, context.now()) };
  });

export const listNotices: Operation<'GET /privacy-notices'> = async ({ db, request }, { query }) => {
  const { after, offset, limit } = sliceFor(query);
  const found = await selectNotices(db)
    .select('notice.id as cursor')
    .$if(after !== undefined, (notices) => notices.where('notice.id', '<', Math.min(after ?? 0, 2 ** 31 - 1)))
    .orderBy('notice.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return pageOf(request, query, found, ({ cursor, ...notice }) => ({
    ...notice,
    created_at: toInstant(notice.created_at),
  }));
};

export const getNotice: Operation<'GET /privacy-notices/{id}'> = async ({ db }, { params }) => {
  const notice = await selectNotices(db).select(['en', 'ms']).where('notice.id', '=', params.id).executeTakeFirst();
  if (!notice) throw new ApiError('not_found', 'There is no such version of the privacy notice');
  return { data: { ...notice, created_at: toInstant(notice.created_at) } };
};
