import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { version } from '@/package.json';
import { openApiDocument } from './openapi';
import { endpointKeys } from './table';

const text = `${JSON.stringify(openApiDocument(version), null, 2)}\n`;
const document = JSON.parse(text);
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ key: `${method.toUpperCase()} ${path}`, ...operation })),
);

test('docs/openapi.json is current; `npm run openapi` rewrites it', async () => {
  await expect(text).toMatchFileSnapshot('../../docs/openapi.json');
});

test('it is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(JSON.parse(text))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('it holds every call of the table, each under an id of its own', () => {
  expect(operations.map(({ key }) => key).sort()).toEqual([...endpointKeys].sort());
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(endpointKeys.length);
});

test.each(operations)('$key declares the parameters of its path', ({ key, parameters }) => {
  const declared = parameters.filter((parameter) => parameter.in === 'path' && parameter.required);
  expect(declared.map(({ name }) => `{${name}}`)).toEqual(key.match(/\{\w+\}/g) ?? []);
});

test('a request is described as it is sent, so a field with a default is optional', () => {
  const { schema } = document.paths['/users'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['name', 'email', 'status', 'branch_id', 'password']);
  expect(document.paths['/loans'].get.parameters.filter(({ required }) => required)).toEqual([]);
});

test('an edit of a user needs no field, and takes a blank password', () => {
  const { schema } = document.paths['/users/{id}'].put.requestBody.content['application/json'];
  expect(schema.required).toBeUndefined();
  expect(schema.properties.password).toEqual({ type: 'string' });
});

test('dates and lists of ids say what they are', () => {
  const schemaOf = (name) => document.paths['/loans'].get.parameters.find((found) => found.name === name).schema;
  expect(schemaOf('date_from')).toEqual({ type: 'string', format: 'date' });
  expect(schemaOf('branch').description).toContain('commas');
});
