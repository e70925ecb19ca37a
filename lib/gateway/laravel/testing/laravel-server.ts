import { findCall, offence } from './allowed-calls';
import { captured } from './captured';
import { caseRoutes } from './case-routes';
import { dialects } from './dialects';
import { listen } from './listen';
import { peopleRoutes } from './people-routes';
import { newRecords } from './records';

async function bodyOf(request) {
  const type = request.headers.get('content-type') ?? '';
  if (type === 'application/json') return request.json();
  // PHP reads no upload whose length it is not told.
  const isUpload = type.startsWith('multipart/') && request.headers.has('content-length');
  return isUpload ? Object.fromEntries(await request.formData()) : {};
}

/**
 * A stand-in for an existing backend. What it was not made for, it refuses and adds to `offences`.
 * `answers[key]` replaces the answer to one call, and `answers.all` every answer.
 */
export async function startLaravel(dialectName = 'resource') {
  const records = newRecords();
  const dialect = dialects[dialectName];
  const routes = { ...caseRoutes(records, dialect), ...peopleRoutes(records, dialect) };
  const laravel = { ...records, requests: [], offences: [], answers: {} };

  function refuse(request, reason) {
    laravel.offences.push(`${request.key}: ${reason}`);
    return captured('500');
  }

  function answer(request, call) {
    const { answers, files } = laravel;
    const file = files.get(request.url.pathname);
    if (answers.all) return answers.all(request);
    if (file) return new Response(file.content, { headers: { 'content-type': file.type } });
    if (!call && answers[request.key]) return answers[request.key](request);
    if (request.key === 'GET /capabilities' || request.key.startsWith('GET /storage/')) return captured('404-route');
    if (!call) return refuse(request, 'no such call');
    const reason = offence(call, request);
    if (reason) return refuse(request, reason);
    if (!call.open && !request.user) return captured('401');
    return (answers[call.key] ?? routes[call.key])(request, routes[call.key]);
  }

  const server = await listen(async (incoming) => {
    const url = new URL(incoming.url);
    const path = url.pathname.replace(/^\/api/, '');
    const call = findCall(incoming.method, path);
    const token = incoming.headers.get('authorization')?.replace('Bearer ', '');
    const request = {
      key: call?.key ?? `${incoming.method} ${path}`,
      id: call?.id,
      url,
      query: Object.fromEntries(url.searchParams),
      headers: Object.fromEntries(incoming.headers),
      body: await bodyOf(incoming),
      token,
      user: records.tokens.get(token),
    };
    laravel.requests.push(request);
    const answered = await answer(request, call);
    return answered instanceof Response ? answered : Response.json(answered);
  });

  return Object.assign(laravel, server, {
    url: `${server.origin}/api`,
    received: (key) => laravel.requests.filter((request) => request.key === key),
    /** Stores a file as an earlier upload would have, and gives its URL. */
    store(name, content, type = 'application/octet-stream') {
      laravel.files.set(`/storage/${encodeURIComponent(name)}`, { content, type });
      return `${server.origin}/storage/${encodeURIComponent(name)}`;
    },
  });
}
