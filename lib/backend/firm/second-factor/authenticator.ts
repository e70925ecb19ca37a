import { Secret, TOTP } from 'otpauth';

// The library's defaults are the only settings that every app understands: SHA-1, six digits, 30 seconds.

export const newSecret = () => new Secret({ size: 20 }).base32;

export function enrolmentUri(secret: string, businessName: string, email: string): string {
  // A colon divides the two names, and a long one makes a QR code that a cheap camera cannot read.
  const issuer = [...businessName.replaceAll(':', ' ')].slice(0, 40).join('');
  return new TOTP({ secret, issuer, label: email }).toString();
}

/** The half minute whose code this is. It may be one before or after now, since phones' clocks drift. */
export function stepOfCode(secret: string, code: string, now: number): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const app = new TOTP({ secret });
  const drift = app.validate({ token: code, timestamp: now, window: 1 });
  return drift === null ? undefined : app.counter({ timestamp: now }) + drift;
}
