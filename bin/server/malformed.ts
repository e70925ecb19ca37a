import type { IncomingMessage } from 'node:http';
import { ApiError } from '@/lib/contract/errors';

const API_PATH = /^\/(api|backend)\//;

function decodes(path: string): boolean {
  try {
    return !decodeURIComponent(path).includes('\0');
  } catch {
    return false;
  }
}

/** Requests that Next would answer with a 500, or with a page where a program expects JSON. */
export function refusalFor({ method = '', url = '' }: IncomingMessage, dev: boolean): ApiError | undefined {
  const [path = ''] = url.split('?');
  if (!path.startsWith('/') || !decodes(path)) return new ApiError('malformed', 'The address is not valid');

  // Pages take no writes: there are no server actions. Next's development tools do post to it.
  const methods = API_PATH.test(path) || dev ? ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] : ['GET', 'HEAD'];
  return methods.includes(method) ? undefined : new ApiError('method_not_allowed', `${method} is not allowed here`);
}
