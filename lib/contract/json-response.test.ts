import { expect, test } from 'vitest';
import { JsonResponse } from './json-response';

const data = { name: '陈美玲', amount: '1400.00' };

const readers = {
  json: (response) => response.json(),
  text: (response) => response.text(),
  arrayBuffer: async (response) => Buffer.from(await response.arrayBuffer()),
  blob: async (response) => (await response.blob()).text(),
  body: (response) => new Response(response.body).text(),
  clone: (response) => response.clone().text(),
};

test.each(Object.keys(readers))('its %s is that of an ordinary JSON response', async (name) => {
  const read = readers[name];
  expect(await read(new JsonResponse(JSON.stringify(data)))).toEqual(await read(Response.json(data)));
});

test('it may not be stored', () => {
  const { status, headers } = new JsonResponse('{}');
  expect([status, Object.fromEntries(headers)]).toEqual([
    200,
    { 'content-type': 'application/json', 'cache-control': 'no-store' },
  ]);
});
