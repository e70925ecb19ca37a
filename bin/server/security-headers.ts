/** For every answer. The middleware replaces the policy on pages with one that has a nonce. */
export function securityHeaders(appUrl: string): Map<string, string> {
  const headers = new Map([
    ['content-security-policy', "script-src 'self'; base-uri 'none'; frame-ancestors 'none'"],
    ['cross-origin-resource-policy', 'same-origin'],
    ['permissions-policy', 'geolocation=(), microphone=(), payment=(), usb=()'],
    // Reset and set-up links carry their token in the address.
    ['referrer-policy', 'same-origin'],
    ['x-content-type-options', 'nosniff'],
    ['x-frame-options', 'DENY'],
    ['x-robots-tag', 'noindex'],
  ]);
  if (appUrl.startsWith('https:')) {
    headers.set('strict-transport-security', 'max-age=63072000');
    headers.set('cross-origin-opener-policy', 'same-origin');
  }
  return headers;
}
