/** A referral code is a name without its whitespace, and so is the code read from a link. */
export function referralCodeFrom(text: string): string {
  return text.replace(/\s+/g, '');
}

export function referralLink(appUrl: string, code: string): string {
  return `${appUrl}/new-application/?ref=${encodeURIComponent(code)}`;
}

/** Such a link opens only on the machine that serves it. */
export function isLocalOnly(link: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/.test(new URL(link).hostname);
}
