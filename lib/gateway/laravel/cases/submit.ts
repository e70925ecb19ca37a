import { createHash } from 'node:crypto';
import { refuseProblems } from '@/lib/contract/errors';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { businessDay } from '@/lib/domain/business-time';
import { perDocumentType } from '@/lib/domain/documents';
import { referralCodeFrom } from '@/lib/domain/referral';
import { BackendFault } from '../../remote/faults';
import { tell } from '../client';
import { anonymously, type Operation } from '../context';
import { createdId } from '../created';
import { backendUrls } from '../documents/attach';

function byDeadline<Result>(work: Promise<Result>, deadline = Date.now()): Promise<Result> {
  return new Promise((resolve, reject) => {
    const late = () => reject(new BackendFault('timeout', 'gives no answer in time, and may yet save the application'));
    const timer = setTimeout(late, deadline - Date.now());
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The backend knows no Idempotency-Key. A slow submission therefore runs on, and the applicant's retry joins it. */
export const submitApplication: Operation<'POST /loans'> = async (context, { body: sent }) => {
  const { values, problems } = parseFields(fieldNames, sent, businessDay(Date.now(), context.options.timeZone));
  refuseProblems({ ...problems, id_card: sent.id_card?.length ? undefined : { code: 'id_card_required' } });
  const body = {
    ...values,
    referral: referralCodeFrom(sent.referral),
    ...perDocumentType((type) => backendUrls(context, type, sent[type] ?? [])),
  };

  const submit = () => tell({ ...anonymously(context), deadline: undefined }, 'POST /loans', { body }).then(createdId);
  const key = context.request.headers.get('idempotency-key');
  const attempt = key && createHash('sha256').update(key).update(JSON.stringify(body)).digest('base64');
  const submission = attempt ? context.memories.submissions.recall(attempt, submit) : submit();
  return { data: { id: await byDeadline(submission, context.deadline) } };
};
