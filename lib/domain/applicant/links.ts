export const trackingLink = (appUrl: string, token: string) => `${appUrl}/track/${token}`;

export const draftLink = (appUrl: string, token: string) => `${appUrl}/continue/${token}`;

/** Opens a chat with the text written and not yet sent. Without a number, WhatsApp asks to whom. */
export function whatsAppLink(phone: string | null, text?: string): string {
  return `https://wa.me/${phone?.replace(/\D/g, '') ?? ''}${text ? `?text=${encodeURIComponent(text)}` : ''}`;
}
