import type { IncomingMessage } from 'node:http';
import { ApiError } from '@/lib/contract/errors';
import { PRIVATE_LINK } from '@/lib/domain/routes';

const API_PATH = /^\/(api|backend)\//;

function decodes(path: string): boolean {
  try {
    return !decodeURIComponent(path).includes('\0');
  } catch {
    return false;
  }
}

/** A link that was cut inside an escape loses its escapes, so that a person gets the page for a wrong link. */
export function addressOfPage({ url = '', headers }: IncomingMessage): string {
  const [path = ''] = url.split('?');
  const isPage = PRIVATE_LINK.test(path) || (!API_PATH.test(path) && headers.accept?.startsWith('text/html'));
  return isPage && !decodes(path) ? path.replaceAll('%', '~') + url.slice(path.length) : url;
}

function isRouteTree(node: unknown): boolean {
  if (!Array.isArray(node) || (typeof node[0] !== 'string' && !Array.isArray(node[0]))) return false;
  return typeof node[1] === 'object' && node[1] !== null && Object.values(node[1]).every(isRouteTree);
}

/** Next's router sends what is on screen with each navigation. */
function isReadableRouterState(header: string | string[] | undefined): boolean {
  try {
    return header === undefined || isRouteTree(JSON.parse(decodeURIComponent(String(header))));
  } catch {
    return false;
  }
}

/** Requests that Next would answer with a 500, or with a page where a program expects JSON. */
export function refusalFor({ method = '', url = '', headers }: IncomingMessage, dev: boolean): ApiError | undefined {
  const [path = ''] = url.split('?');
  if (!path.startsWith('/') || !decodes(path)) return new ApiError('malformed', 'The address is not valid');
  if (!isReadableRouterState(headers['next-router-state-tree']))
    return new ApiError('malformed', 'The router state is not valid');

  // Pages take no writes: there are no server actions. Next's development tools do post to it.
  const methods = API_PATH.test(path) || dev ? ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] : ['GET', 'HEAD'];
  return methods.includes(method) ? undefined : new ApiError('method_not_allowed', `${method} is not allowed here`);
}
