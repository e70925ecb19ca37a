import { referralLink } from '../referral';

export const trackingLink = (appUrl: string, token: string) => `${appUrl}/track/${token}`;

export const draftLink = (appUrl: string, token: string) => `${appUrl}/continue/${token}`;

/** The shared link, so that it still opens a blank form once the token means nothing. */
export const prospectLink = (appUrl: string, code: string, token: string) =>
  `${referralLink(appUrl, code)}&for=${token}`;

/** Opens a chat with the text written and not yet sent. Without a number, WhatsApp asks to whom. */
export function whatsAppLink(phone: string | null, text?: string): string {
  return `https://wa.me/${phone?.replace(/\D/g, '') ?? ''}${text ? `?text=${encodeURIComponent(text)}` : ''}`;
}
