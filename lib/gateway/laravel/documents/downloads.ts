import type { FileAnswer } from '@/lib/contract/endpoint';
import { endpoints } from '@/lib/contract/table';
import { BackendFault } from '../../remote/faults';
import { backendUrl, type Sending } from '../client';
import type { Context, Operation } from '../context';
import { fetchFile } from './fetch-file';

/** PHP calls anything text/html unless told otherwise, so the first bytes decide. A workbook is a zip. */
const BEGINS_AS_FILE = /^\s*(PK|%PDF)/;

/** Streams a file that the backend makes, under the contract's name and type. */
export async function fetchExport(context: Context, sending: Sending, name: string): Promise<Response> {
  const answer = await fetchFile(context, backendUrl(context, context.key, sending));
  const reader = answer.body.getReader();
  const { value: first } = await reader.read();
  if (!first || !BEGINS_AS_FILE.test(new TextDecoder().decode(first.subarray(0, 64)))) {
    answer.discard();
    throw new BackendFault('bad_backend', 'answers with something other than the file');
  }

  const content = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(first),
    async pull(stream) {
      const { value } = await reader.read();
      if (value) stream.enqueue(value);
      else stream.close();
    },
    cancel: answer.discard,
  });
  const { mediaType } = endpoints[context.key].answer as FileAnswer;
  return context.options.files.fileResponse(content, { name, mediaType });
}

export const downloadProfile: Operation<'GET /loan/{id}/pdf'> = (context, { params }) =>
  fetchExport(context, { params }, `loan_case_${params.id}.pdf`);

export const downloadZip: Operation<'GET /loans/{id}/download-document'> = (context, { params, query }) =>
  fetchExport(context, { params, query: { type: query.type } }, `loan_case_${params.id}_${query.type}.zip`);
