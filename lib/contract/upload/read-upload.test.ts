import { createHash, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { withUploadedFile } from './read-upload';

async function encode(name, content) {
  const form = new FormData();
  form.set('note', 'before');
  form.set('file', new File([content], name));
  const encoded = new Response(form);
  return { type: encoded.headers.get('content-type'), bytes: Buffer.from(await encoded.arrayBuffer()) };
}

function receive({ type, bytes }, chunkSize) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const init = { method: 'POST', headers: { 'content-type': type }, body: chunks(), duplex: 'half' };
  return withUploadedFile(new Request('http://backend', init), async ({ read, ...facts }) => ({
    ...facts,
    content: await read(),
  }));
}

test.each([
  [0, 1],
  [300, 7],
  [1024 * 1024 + 1, 65_536],
  [10_485_760, 65_536],
  [10_485_760, 20_000_000],
])('%i bytes arrive whole in chunks of %i', async (size, chunkSize) => {
  const sent = randomBytes(size);
  const { content, ...facts } = await receive(await encode('陈美玲 "IC" 100%.jpg', sent), chunkSize);
  expect(facts).toEqual({
    name: '陈美玲 "IC" 100%.jpg',
    size,
    sha256: createHash('sha256').update(sent).digest('base64url'),
  });
  expect(content.equals(sent)).toBe(true);
});

test('a body that breaks off anywhere before its last boundary is refused', async () => {
  const { type, bytes } = await encode('a.jpg', 'content');
  for (let length = 0; length < bytes.length - '--\r\n'.length; length++) {
    await expect(receive({ type, bytes: bytes.subarray(0, length) }, 50), `at ${length}`).rejects.toMatchObject({
      name: 'ApiError',
    });
  }
});
