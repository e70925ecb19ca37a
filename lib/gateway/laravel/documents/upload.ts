import { z } from 'zod';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { internalHeaders } from '@/lib/contract/transport';
import { readUploadedFile } from '@/lib/contract/upload/read-upload';
import { BackendFault } from '../../remote/faults';
import { UPLOAD_FAILED } from '../../remote/refusals';
import { ask } from '../client';
import { anonymously, type Context, type Operation } from '../context';
import { checkReferral } from '../referral';
import { field } from '../shapes/envelopes';
import { LINK_PREFIX, sealUpload, sign } from './links';

// Sealed, a longer one would not fit a link.
const uploaded = field(
  'url',
  z.string('must be text').min(1, 'must not be empty').max(1400, 'must have at most 1,400 characters'),
);

function ownerMark({ options }: Context, proof: string | null | undefined): string | undefined {
  return proof ? sign(options.secret, 'owner', proof).toString('base64url', 0, 16) : undefined;
}

/** The caller as a member of staff, and as an applicant. */
export function ownerMarks(context: Context) {
  return {
    staff: ownerMark(context, context.token),
    applicant: ownerMark(context, context.request.headers.get(internalHeaders.visitor)),
  };
}

function explain(status: number): ApiError | undefined {
  if (status === 404) return new BackendFault('bad_backend', 'does not exist: check LOAN_API_PUBLIC_UPLOAD_PATH');
  // PHP's own size limit arrives as "The file failed to upload."
  return status === 422 ? invalidFields({ file: UPLOAD_FAILED }) : undefined;
}

export const uploadDocument: Operation<'POST /loans/upload-document'> = async (context, { query: { ref } }) => {
  const { options, request, token } = context;
  if (ref) await checkReferral(context, ref);
  else if (!token) throw new ApiError('unauthenticated', 'Please log in');

  const sent = await readUploadedFile(request);
  const { name, kind, media_type, is_locked } = await options.files.inspectFile(sent, { isApplicant: !token });
  const body = new FormData();
  body.set('file', new File([sent.content], name, { type: media_type }));

  const sending = { body, explain, path: ref && options.publicUploadPath };
  const { url } = await ask(ref ? anonymously(context) : context, 'POST /loans/upload-document', uploaded, sending);
  const owner = ownerMarks(context)[ref ? 'applicant' : 'staff'] ?? '';
  return {
    url: LINK_PREFIX + sealUpload(options.secret, { url, owner }),
    name,
    kind,
    size: sent.content.length,
    locked: Boolean(is_locked),
  };
};
