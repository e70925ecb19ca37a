/** Those of Chrome and its kin, Firefox, Safari and Edge. */
const BROWSERS_OWN =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** A user names the address that the server will call, so it must be a push service and nothing on the network. */
export function isPushService(endpoint: string, otherOrigins: string[]): boolean {
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (BROWSERS_OWN.test(origin) || otherOrigins.includes(origin));
}
