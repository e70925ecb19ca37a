import { errorCode } from '../failures';

/** By the error's code and message. The first that matches counts. */
const ADVICE: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT|CERT_SIGNATURE_FAILURE/,
    "Its certificate comes from a CA that is not trusted. Save the provider's CA certificate as a PEM file, " +
      'and end the address with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Its certificate is for another host. Use the name that the certificate holds. If that leads nowhere, ' +
      'keep sslrootcert and use sslmode=verify-ca&uselibpqcompat=true, which checks the CA alone.',
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    "Check this machine's clock. Then renew the server's certificate, or the one that sslrootcert names.",
  ],
  [/^ENOENT.* open 'system'/, 'Leave out sslrootcert=system: without it, the public CAs are trusted.'],
  [
    /^(ENOENT|EACCES|EISDIR|ENOTDIR).*, (open|read)/,
    'Give sslrootcert, sslcert and sslkey the full path of a file that this user can read.',
  ],
  [/does not support SSL/, 'Turn TLS on at the server or its pooler. On a private network, you may leave out sslmode.'],
  [/no encryption|SSL required/, 'If the server takes only TLS, add sslmode=verify-full to the address.'],
];

/** Adds the cure to a failure to connect, where it is one of the usual mistakes with TLS. */
export function withAdvice(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const advice = ADVICE.find(([symptom]) => symptom.test(`${errorCode(error)} ${error.message}`))?.[1];
  return advice ? new Error(`${error.message.replace(/[\s:.]+$/, '')}. ${advice}`, { cause: error }) : error;
}
