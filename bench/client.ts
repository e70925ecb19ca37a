/** A server and a login on it. */
export interface Client {
  url: string;
  headers: Record<string, string>;
}

/** The server answered, and not with a success. */
export class Refusal extends Error {}

/** Throws on any refusal: a fast error is no result. */
export async function send({ url, headers }: Client, path: string, body?: object, method = 'POST'): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url + path, {
    method: body ? method : 'GET',
    headers: isJson ? { ...headers, 'content-type': 'application/json' } : headers,
    body: isJson ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Refusal(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

export async function readData<Data>(client: Client, path: string, body?: object): Promise<Data> {
  return (await (await send(client, path, body)).json()).data;
}

/** The header that sends back the cookie of this answer. */
export const cookieFrom = ({ headers }: Response) => ({ cookie: headers.getSetCookie()[0]?.split(';')[0] ?? '' });

export type Login = 'master' | 'assistant' | 'manager' | 'agent';

export async function logInToDemo(url: string, who: Login, password: string): Promise<Client> {
  const answer = await send({ url, headers: {} }, '/api/login', { email: `${who}@demo.test`, password });
  return { url, headers: cookieFrom(answer) };
}

/** Item `turn` of a list that goes round. */
export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}

/** Spreads consecutive turns over 1 to `count`. */
export const scattered = (turn: number, count: number) => ((turn * 7919) % count) + 1;
