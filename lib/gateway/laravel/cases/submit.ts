import { refuseProblems } from '@/lib/contract/errors';
import { basicFieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { businessDay } from '@/lib/domain/business-time';
import { perDocumentType } from '@/lib/domain/documents';
import { referralCodeFrom } from '@/lib/domain/referral';
import { tell } from '../client';
import { anonymously, type Operation } from '../context';
import { createdId } from '../created';
import { backendUrls } from '../documents/attach';

export const submitApplication: Operation<'POST /loans'> = async (context, { body: sent }) => {
  const { values, problems } = parseFields(basicFieldNames, sent, businessDay(Date.now(), context.options.timeZone));
  refuseProblems({ ...problems, id_card: sent.id_card?.length ? undefined : { code: 'id_card_required' } });
  const body = {
    ...values,
    referral: referralCodeFrom(sent.referral),
    ...perDocumentType((type) => backendUrls(context, type, sent[type] ?? [])),
  };

  return { data: { id: createdId(await tell(anonymously(context), 'POST /loans', { body })) } };
};
