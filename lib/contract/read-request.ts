import type { z } from 'zod';
import { limits } from '../domain/limits';
import { problemTexts } from '../domain/problems';
import type { Checked } from './calls';
import type { Endpoint } from './endpoint';
import { ApiError, invalidFields } from './errors';
import { type EndpointKey, endpoints } from './table';

// Room for the multipart boundary and the part's headers around a file of the full size.
const MULTIPART_OVERHEAD_BYTES = 16 * 1024;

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
async function readBytes(request: Request, limit: number, tooLarge: () => ApiError): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new ApiError('malformed', 'The request was cut off');
    });
    if (!value) break;
    size += value.byteLength;
    if (size > limit) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

async function readJsonObject(request: Request): Promise<object> {
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? '')) {
    throw new ApiError('unsupported_media', 'The body must be sent as application/json');
  }
  const bytes = await readBytes(
    request,
    limits.jsonBodyBytes,
    () => new ApiError('too_large', 'The request is larger than the limit of 256 kB'),
  );
  try {
    const body: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  } catch {
    // Refused below, like JSON that is no object.
  }
  throw new ApiError('malformed', 'The body must be a JSON object');
}

/** Checks a request against its row of the table. An upload's body is left for `readUploadedFile`. */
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

export async function readUploadedFile(request: Request): Promise<File> {
  const contentType = request.headers.get('content-type') ?? '';
  if (!/^multipart\/form-data\b/i.test(contentType)) {
    throw new ApiError('unsupported_media', 'The file must be sent as multipart/form-data');
  }
  const message = problemTexts.file_too_large;
  const tooLarge = () => new ApiError('too_large', message, { errors: { file: [message] }, problem: 'file_too_large' });
  const bytes = await readBytes(request, limits.fileBytes + MULTIPART_OVERHEAD_BYTES, tooLarge);
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw new ApiError('malformed', 'The upload is not valid multipart/form-data');
  });
  const file = form.get('file');
  if (!file || typeof file === 'string') throw invalidFields({ file: 'Please send the file in a field named "file"' });
  if (file.size > limits.fileBytes) throw tooLarge();
  return file;
}
