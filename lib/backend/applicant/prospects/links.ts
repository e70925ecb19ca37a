import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { deadLink } from '../../platform/secrets';
import { selectProspects } from './access';

export const getPrefill: Operation<'GET /prospect-links/{token}'> = async ({ db }, { params }) => {
  const { name, phone } = await selectProspects(db).where('token', '=', params.token).executeTakeFirstOrThrow(deadLink);
  return { data: { customer_name: name, customer_phone: phone } };
};

export async function prospectOfLink(db: Db, token: string | undefined): Promise<number | null> {
  if (!token) return null;
  const found = await db.selectFrom('prospects').select('id').where('token', '=', token).executeTakeFirst();
  return found?.id ?? null;
}
