import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache, cacheSignal } from 'react';
import { type Answer, type CallArguments, callPath, type Preloaded } from '@/lib/contract/calls';
import { type ApiError, isApiError } from '@/lib/contract/errors';
import type { EndpointKey } from '@/lib/contract/table';
import { loginPath, paths } from '@/lib/domain/routes';
import { askBackend, readAnswer } from './ask-backend';
import { dropAbortStack } from './drop-abort-stack';
import { PAGE_PATH_HEADER } from './page-guard';
import { readSession } from './session';
import { readVisitor } from './visitor';

type ReadKey = Extract<EndpointKey, `GET ${string}`>;

export type Loaded<Data> = (Preloaded<Data> & { error?: undefined }) | { answer?: undefined; error: ApiError };

const releaseAfterRender = cache(() => dropAbortStack(cacheSignal() as AbortSignal | null));

/** A server component's call, straight to the backend. A refusal is returned, for the page to deal with. */
export async function tryLoad<Key extends ReadKey>(
  key: Key,
  ...[call]: CallArguments<Key>
): Promise<Loaded<Answer<Key>>> {
  releaseAfterRender();
  const incoming = await headers();
  const caller = { headers: incoming, session: await readSession(incoming), visitor: readVisitor(incoming) };
  const path = callPath(key, call);
  try {
    return { url: `/api${path}`, answer: await readAnswer<Answer<Key>>(await askBackend(key, path, caller)) };
  } catch (error) {
    if (isApiError(error)) return { error };
    throw error;
  }
}

/** Leaves the page for the login, the not-allowed screen or 'Page Not Found' where a refusal calls for it. */
export async function leaveIfRefused({ code }: ApiError): Promise<void> {
  if (code === 'unauthenticated') redirect(loginPath((await headers()).get(PAGE_PATH_HEADER) ?? paths.dashboard));
  if (code === 'second_factor_missing') redirect(paths.secondFactorRequired);
  if (code === 'forbidden') redirect(paths.notAllowed);
  if (code === 'not_found') notFound();
}

/** For a screen that can ask again by itself: on an outage it gets nothing, and shows its own error and retry. */
export async function preload<Key extends ReadKey>(
  key: Key,
  ...call: CallArguments<Key>
): Promise<Preloaded<Answer<Key>> | undefined> {
  const loaded = await tryLoad(key, ...call);
  if (!loaded.error) return loaded;
  await leaveIfRefused(loaded.error);
  return undefined;
}

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A page's query with one value a name, the first, as the browser's own `URLSearchParams.get` has it. */
export async function readSearchParams(searchParams: SearchParams): Promise<Record<string, string | undefined>> {
  return Object.fromEntries(Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]));
}
