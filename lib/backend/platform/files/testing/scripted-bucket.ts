import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A refusal as S3 writes it. `elements` follow the code in its XML. */
export function s3Refusal(status, Code, elements = {}, headers = {}) {
  const xml = Object.entries({ Code, ...elements, RequestId: '4442587FB7D0A2F9' })
    .map(([name, text]) => `<${name}>${text}</${name}>`)
    .join('');
  return { status, headers, body: `<?xml version="1.0" encoding="UTF-8"?>\n<Error>${xml}</Error>` };
}

/** A server on loopback that gives these answers in turn, and then 200. `received` fills with the requests' bodies. */
export async function startScriptedBucket(...answers) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push(String(await buffer(request)));
    const { status, headers, body } = answers.shift() ?? { status: 200 };
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/documents/`;
  return { received, s3: { url, region: 'us-east-1', accessKeyId: 'key', secretAccessKey: 'secret' } };
}
