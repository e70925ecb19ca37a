import { splitKey } from './calls';
import { ApiError } from './errors';
import { type EndpointKey, endpointKeys } from './table';

export interface Match {
  key: EndpointKey;
  params: Record<string, string>;
}

// Fixed paths come first, so that /loans/overview is never read as a case's id.
const routes = endpointKeys
  .map((key) => {
    const { method, path } = splitKey(key);
    return { key, method, pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}/?$`) };
  })
  .sort((a, b) => Number(a.key.includes('{')) - Number(b.key.includes('{')));

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new ApiError('malformed', 'The address is not valid');
  }
}

/** Takes the path still encoded, so that `%2F` cannot make a second segment. */
export function matchEndpoint(method: string, encodedPath: string): Match {
  for (const route of routes) {
    const found = route.method === method && route.pattern.exec(encodedPath);
    if (!found) continue;
    const params = Object.entries(found.groups ?? {}).map(([name, segment]) => [name, decode(segment)]);
    return { key: route.key, params: Object.fromEntries(params) };
  }
  if (routes.some((route) => route.pattern.test(encodedPath))) {
    throw new ApiError('method_not_allowed', `${method} is not allowed here`);
  }
  throw new ApiError('not_found', 'There is no such call');
}
