import { parseConnectionUrl } from 'nodemailer/lib/shared';

const STARTTLS_PORT = 587;
const TLS_PORT = 465;

/** `requireTLS` refuses a server that offers no STARTTLS, since anyone on the line can strike that offer out. */
export function tlsOptions(smtpUrl: string): { port: number; requireTLS: boolean } {
  const url = parseConnectionUrl(smtpUrl);
  const port = url.port || (url.secure ? TLS_PORT : STARTTLS_PORT);
  return { port, requireTLS: Boolean(url.requireTLS ?? (url.auth?.pass && port === STARTTLS_PORT && !url.ignoreTLS)) };
}

/** For a URL whose password may travel in clear. It continues a sentence that starts with the setting's name. */
export function clearPasswordWarning(smtpUrl: string | undefined): string | undefined {
  if (!smtpUrl) return undefined;
  const { auth, secure } = parseConnectionUrl(smtpUrl);
  if (!auth?.pass || secure || tlsOptions(smtpUrl).requireTLS) return undefined;
  return 'does not require TLS, so its password may travel unencrypted. Use smtps://, or ?requireTLS=true';
}
