import { importLimits, partCount } from '@/lib/domain/import';

export function partOf(bytes, number) {
  const { partBytes } = importLimits;
  return { number, content: bytes.subarray((number - 1) * partBytes, number * partBytes).toString('base64') };
}

/** The master's calls on one import. Each waits for the background work that it causes. */
export function importOf({ master, portal }, id) {
  const params = { id };
  const read = async () => (await master.call('GET /imports/{id}', { params })).data;
  async function change(key, body) {
    await master.call(key, { params, body });
    await portal.backend.runDueTasks();
    return read();
  }
  return {
    id,
    params,
    read,
    choose: (body) => change('PATCH /imports/{id}', body),
    confirm: () => change('POST /imports/{id}/confirm'),
    cancel: () => change('DELETE /imports/{id}'),
    undo: () => change('POST /imports/{id}/undo'),
  };
}

export async function begun(firm, size) {
  return importOf(firm, (await firm.master.call('POST /imports', { body: { name: 'book.csv', size } })).data.id);
}

/** An import whose file has been read. */
export async function uploaded(firm, content) {
  const bytes = Buffer.from(content);
  const book = await begun(firm, bytes.length);
  for (let number = 1; number <= partCount(bytes.length); number++) {
    await firm.master.call('POST /imports/{id}/parts', { params: book.params, body: partOf(bytes, number) });
  }
  await firm.portal.backend.runDueTasks();
  return book;
}
