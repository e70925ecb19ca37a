import { codedError, Outage } from '../failures';

export interface S3Answer {
  status: number;
  headers: Headers;
  content: Buffer;
}

/** S3 gives these a 4xx, although the same request may succeed a moment later. */
const PASSING_CODES = ['RequestTimeout', 'IncompleteBody', 'OperationAborted'];

const WRONG_ENDPOINT = "Check that S3_ENDPOINT and S3_REGION are those of the bucket's region";

const ADVICE: Record<string, string> = {
  AuthorizationHeaderMalformed: 'Check S3_REGION and S3_ACCESS_KEY_ID',
  InvalidRegion: WRONG_ENDPOINT,
  IllegalLocationConstraintException: WRONG_ENDPOINT,
  PermanentRedirect: WRONG_ENDPOINT,
  TemporaryRedirect: WRONG_ENDPOINT,
  InvalidAccessKeyId: 'Check S3_ACCESS_KEY_ID',
  SignatureDoesNotMatch: 'Check S3_SECRET_ACCESS_KEY',
  AccessDenied: 'The keys need PutObject, GetObject, DeleteObject and ListBucket',
  NoSuchBucket: 'Check S3_BUCKET and S3_PATH_STYLE',
  RequestTimeTooSkewed: "Correct this server's clock",
};

const codeOf = ({ status, content }: S3Answer) => /<Code>(\w+)<\/Code>/.exec(String(content))?.[1] ?? `HTTP${status}`;

/** Services differ in where they say it. */
function bucketRegionIn({ headers, content }: S3Answer): string | undefined {
  const named = /(?:<Region>|expecting (?:'|&#39;|&apos;))([\w-]+)/.exec(String(content));
  return named?.[1] ?? headers.get('x-amz-bucket-region') ?? undefined;
}

export function isWorthRetrying(answer: S3Answer): boolean {
  return answer.status >= 500 || [408, 429].includes(answer.status) || PASSING_CODES.includes(codeOf(answer));
}

/** Names the setting to mend, where the answer points to one. `region` is what the request was signed for. */
export function failureOf(answer: S3Answer, region: string): Error {
  const code = codeOf(answer);
  // The codes that a disk would give, so that callers need not know which store they have.
  if (code === 'NoSuchKey') return codedError('ENOENT', 'The bucket has no such file');
  if (answer.status === 507 || /Quota.*Exceeded|StorageFull/.test(code))
    return codedError('ENOSPC', 'The bucket is full');

  const bucketRegion = bucketRegionIn(answer) ?? region;
  const advice =
    bucketRegion === region
      ? ADVICE[code]
      : `Set S3_REGION to ${bucketRegion}, not ${region}, and check that S3_ENDPOINT is the bucket's`;
  const reason = `it answers ${answer.status} ${code}${advice ? `. ${advice}` : ''}`;
  return new Outage('document storage', codedError(code, reason));
}
