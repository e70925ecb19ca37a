/** A referral code is a name without its whitespace, and so is the code read from a link. */
export function referralCodeFrom(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Chat apps take these for the end of the sentence, and leave them out of a link that ends in one. */
export const closingMarks = ['.', '!', ')', "'", '*', '_', '~', '-'];

export function referralLink(appUrl: string, code: string): string {
  const escaped = encodeURIComponent(code).replace(/.$/, (last) =>
    closingMarks.includes(last) ? `%${last.charCodeAt(0).toString(16).toUpperCase()}` : last,
  );
  return `${appUrl}/new-application/?ref=${escaped}`;
}

/** Such a link opens only on the machine that serves it. */
export function isLocalOnly(link: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/.test(new URL(link).hostname);
}
