import type { z } from 'zod';
import { limits } from '../domain/limits';
import type { Checked } from './calls';
import type { Endpoint } from './endpoint';
import { ApiError, invalidFields } from './errors';
import { type EndpointKey, endpoints } from './table';

export interface Input<Key extends EndpointKey> {
  params: Checked<Key, 'params'>;
  query: Checked<Key, 'query'>;
  body: Checked<Key, 'body'>;
}

function check(schema: z.ZodType | undefined, value: unknown): unknown {
  const result = schema?.safeParse(value);
  if (!result?.error) return result?.data;
  const complaints: Record<string, string> = {};
  for (const { path, message } of result.error.issues) complaints[String(path[0] ?? 'body')] ??= message;
  throw invalidFields(complaints);
}

/** Counts the bytes as they come, because Content-Length may be absent or untrue. */
export async function* chunksOf(request: Request, limit: number, tooLarge: () => ApiError) {
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge();
  let size = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new ApiError('malformed', 'The request was cut off');
    });
    if (!value) break;
    size += value.byteLength;
    if (size > limit) throw tooLarge();
    yield value;
  }
}

async function readJsonObject(request: Request): Promise<object> {
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? '')) {
    throw new ApiError('unsupported_media', 'The body must be sent as application/json');
  }
  const tooLarge = () => new ApiError('too_large', 'The request is larger than the limit of 256 kB');
  const chunks: Uint8Array[] = [];
  for await (const chunk of chunksOf(request, limits.jsonBodyBytes, tooLarge)) chunks.push(chunk);
  try {
    const body: unknown = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  } catch {
    // Refused below, like JSON that is no object.
  }
  throw new ApiError('malformed', 'The body must be a JSON object');
}

/** Checks a request against its row of the table. An upload's body is left for `withUploadedFile`. */
export async function readInput<Key extends EndpointKey>(
  key: Key,
  params: Record<string, string>,
  request: Request,
): Promise<Input<Key>> {
  const endpoint: Endpoint = endpoints[key];
  const checkedParams = endpoint.params?.safeParse(params);
  if (checkedParams?.error) throw new ApiError('not_found', 'Not found');

  // Plain clients send an unset filter as an empty parameter.
  const filled = [...new URL(request.url).searchParams].filter(([, value]) => value !== '');
  return {
    params: checkedParams?.data,
    query: check(endpoint.query, Object.fromEntries(filled)),
    body: endpoint.body && check(endpoint.body, await readJsonObject(request)),
  } as Input<Key>;
}
