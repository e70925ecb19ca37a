import { runtime } from '@/lib/contract/runtime';

export const DAY_SECONDS = 24 * 60 * 60;

/** A cookie that scripts cannot read. Over HTTPS its prefix also keeps other subdomains from planting one. */
export function privateCookie(baseName: string, maxAgeSeconds: number) {
  const secure = () => runtime().appUrl.startsWith('https:');
  const name = () => (secure() ? `__Host-${baseName}` : baseName);
  const header = (value: string, maxAge: number) =>
    `${name()}=${value}; Path=/; Max-Age=${maxAge}; HttpOnly; SameSite=Lax${secure() ? '; Secure' : ''}`;

  return {
    read(headers: Headers): string | undefined {
      const prefix = `${name()}=`;
      const pairs = headers.get('cookie')?.split(/;\s*/);
      return pairs?.find((pair) => pair.startsWith(prefix))?.slice(prefix.length);
    },
    /** Values for Set-Cookie. */
    set: (value: string) => header(value, maxAgeSeconds),
    clear: () => header('', 0),
  };
}
