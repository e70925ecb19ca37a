import { z } from 'zod';
import { splitKey } from './calls';
import { answersWithFile, countsOnce, type Endpoint } from './endpoint';
import { errorStatuses } from './errors';
import { calendarDate, idList } from './inputs';
import { type EndpointKey, endpointKeys, endpoints } from './table';

const refusal = z.object({
  message: z.string().describe('Fit to show to the user'),
  code: z.enum(Object.keys(errorStatuses)),
  errors: z.record(z.string(), z.array(z.string())).optional().describe('The complaints about each field'),
  problem: z.string().optional().describe('Why an upload was refused, or `above_agreed_fee`'),
});

const upload = {
  type: 'object',
  required: ['file'],
  properties: { file: { type: 'string', contentMediaType: 'application/octet-stream' } },
};

const idempotencyKey = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'A repeat with the same key and body changes nothing more and gets the same answer. With another body it gets 422.',
  schema: { type: 'string' },
};

/** Always as input: an answer is described as a client should read it, open to fields that come later. */
function jsonSchema(schema: z.ZodType) {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema, jsonSchema: node }) {
      if (zodSchema === calendarDate) node.format = 'date';
      if (zodSchema === idList) node.description = 'One id, or several with commas between them';
      // A preprocessed field is described by what follows the step, which here lets a blank through.
      if (zodSchema instanceof z.ZodPipe && zodSchema.in instanceof z.ZodTransform) delete node.minLength;
      // zod spells out the bounds of every integer and the pattern of every date, which only hides the rest.
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.format === 'date-time') delete node.pattern;
    },
  });
  return described;
}

const asJson = (schema: object) => ({ 'application/json': { schema } });

function parameters(place: 'path' | 'query', schema: z.ZodType | undefined) {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function requestBody(endpoint: Endpoint) {
  if (endpoint.upload) return { required: true, content: { 'multipart/form-data': { schema: upload } } };
  return endpoint.body && { required: true, content: asJson(jsonSchema(endpoint.body)) };
}

function describeAccess({ access, feature }: Endpoint): string {
  const who = access === 'public' ? 'Needs no login.' : `Roles: ${access.join(', ')}.`;
  return feature ? `${who} Only where GET /capabilities lists \`${feature}\`.` : who;
}

/** `GET /loans/{id}/status` is `getLoansIdStatus`. */
function operationId(key: EndpointKey): string {
  const [method = '', ...words] = key.split(/\W+/).filter(Boolean);
  return method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

function operation(key: EndpointKey) {
  const endpoint: Endpoint = endpoints[key];
  const { answer } = endpoint;
  return {
    operationId: operationId(key),
    summary: endpoint.summary,
    description: describeAccess(endpoint),
    security: endpoint.access === 'public' ? [{}, { session: [] }] : [{ session: [] }],
    parameters: [
      ...parameters('path', endpoint.params),
      ...parameters('query', endpoint.query),
      ...(countsOnce(endpoint) ? [idempotencyKey] : []),
    ],
    requestBody: requestBody(endpoint),
    responses: {
      200: {
        description: 'Success',
        content: answersWithFile(answer) ? { [answer.mediaType]: {} } : asJson(jsonSchema(answer)),
      },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

/** The contract table as OpenAPI 3.1. `npm run openapi` writes it to docs/openapi.json. */
export function openApiDocument(version: string) {
  const paths: Record<string, Record<string, ReturnType<typeof operation>>> = {};
  for (const key of endpointKeys) {
    const { method, path } = splitKey(key);
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation(key) };
  }
  const statuses = Object.entries(errorStatuses).map(([code, status]) => `\`${code}\` ${status}`);

  return {
    openapi: '3.1.0',
    info: {
      title: 'Loan Portal',
      version,
      description: 'Money is a string with two decimals. A list ends where `next_page_url` is null.',
    },
    servers: [{ url: '/api' }],
    paths,
    components: {
      securitySchemes: {
        session: {
          type: 'apiKey',
          in: 'cookie',
          name: 'portal_session',
          description: 'Set by POST /login. Over HTTPS its name is `__Host-portal_session`.',
        },
      },
      responses: {
        Refusal: {
          description: `The code decides the status: ${statuses.join(', ')}.`,
          content: asJson(jsonSchema(refusal)),
        },
      },
    },
  };
}
