import { expect, test } from 'vitest';
import { openS3Store } from './s3-store';
import { s3Refusal, startScriptedBucket } from './testing/scripted-bucket';

async function putAgainst(...answers) {
  const { s3, received } = await startScriptedBucket(...answers);
  const failure = await openS3Store(s3)
    .put('card', Buffer.from('front and back'))
    .catch((error) => error);
  return { failure, received };
}

const Message = "The authorization header is malformed; the region 'us-east-1' is wrong; expecting 'ap-southeast-5'";
const regionHeader = { 'x-amz-bucket-region': 'ap-southeast-5' };

test.each([
  ['an element', s3Refusal(400, 'AuthorizationHeaderMalformed', { Region: 'ap-southeast-5' })],
  ['the message', s3Refusal(400, 'AuthorizationHeaderMalformed', { Message })],
  ['an escaped message', s3Refusal(400, 'AuthorizationHeaderMalformed', { Message: Message.replaceAll("'", '&#39;') })],
  ['a header', s3Refusal(400, 'AuthorizationHeaderMalformed', {}, regionHeader)],
  ['a redirect', s3Refusal(301, 'PermanentRedirect', { Endpoint: 's3.ap-southeast-5.amazonaws.com' }, regionHeader)],
])('a wrong region is answered with the right one, from %s', async (_, refusal) => {
  const { failure, received } = await putAgainst(refusal);
  expect(failure.message).toContain('Set S3_REGION to ap-southeast-5, not us-east-1');
  expect(received).toHaveLength(1);
});

test.each([
  [400, 'AuthorizationHeaderMalformed', 'S3_REGION'],
  [400, 'IllegalLocationConstraintException', 'S3_ENDPOINT'],
  [301, 'PermanentRedirect', 'S3_ENDPOINT'],
  [307, 'TemporaryRedirect', 'S3_ENDPOINT'],
  [403, 'InvalidAccessKeyId', 'S3_ACCESS_KEY_ID'],
  [403, 'SignatureDoesNotMatch', 'S3_SECRET_ACCESS_KEY'],
  [403, 'AccessDenied', 'PutObject'],
  [403, 'RequestTimeTooSkewed', 'clock'],
  [404, 'NoSuchBucket', 'S3_BUCKET'],
])('%i %s points to %s, and does not blame a region that is right', async (status, code, cause) => {
  const { failure, received } = await putAgainst(s3Refusal(status, code, {}, { 'x-amz-bucket-region': 'us-east-1' }));
  expect(failure).toMatchObject({ name: 'Outage', code, message: expect.stringContaining(cause) });
  expect(failure.message).not.toContain('Set S3_REGION');
  expect(received).toHaveLength(1);
});

const timedOut = s3Refusal(400, 'RequestTimeout', {
  Message: 'Your socket connection to the server was not read from or written to within the timeout period.',
});

test.each([
  ['RequestTimeout', timedOut],
  ['IncompleteBody', s3Refusal(400, 'IncompleteBody')],
  ['OperationAborted', s3Refusal(409, 'OperationAborted')],
  ['SlowDown', s3Refusal(503, 'SlowDown')],
  ["a proxy's 408", { status: 408, body: '<html>Request Timeout</html>' }],
])('after %s the whole file is sent again', async (_, refusal) => {
  expect(await putAgainst(refusal)).toEqual({ failure: undefined, received: ['front and back', 'front and back'] });
});

test('the third time-out is an outage', async () => {
  const { failure, received } = await putAgainst(timedOut, timedOut, timedOut);
  expect(failure).toMatchObject({ name: 'Outage', message: 'it answers 400 RequestTimeout' });
  expect(received).toHaveLength(3);
});
