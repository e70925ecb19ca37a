import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const NEW_CERTIFICATE = 'req -x509 -days 2 -noenc -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';

/**
 * Writes `server.crt` and `server.key` for `localhost`, signed by a new CA. Returns the path of the CA's certificate.
 * @param {{ cwd: string }} asOwner
 */
export function issueCertificate(asOwner) {
  const issue = (/** @type {string} */ name, /** @type {string} */ details) => {
    const args = `${NEW_CERTIFICATE} -keyout ${name}.key -out ${name}.crt ${details}`.split(' ');
    execFileSync('openssl', args, { ...asOwner, stdio: 'pipe' });
  };
  issue('ca', '-subj /CN=Provider');
  issue('server', '-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA ca.crt -CAkey ca.key');
  return join(asOwner.cwd, 'ca.crt');
}
