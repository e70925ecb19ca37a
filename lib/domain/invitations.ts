export const invitationLimits = {
  /** For how long a link works. */
  days: 7,
  /** For how long an expired invitation can still be renewed. */
  keptDays: 30,
  open: 500,
  pastedPeople: 100,
  pastedCharacters: 50_000,
} as const;

export const NO_CONTACT = 'Please give an email or a phone number';

export const invitationLink = (appUrl: string, token: string) => `${appUrl}/join/${token}`;

interface Letter {
  name: string;
  sender: string;
  business: string;
  link: string;
  /** When the link expires, in words. */
  until: string;
}

/** The same in a mail and in a chat. */
export function invitationText({ name, sender, business, link, until }: Letter): string {
  return [
    `Hello ${name},`,
    `${sender} invites you to the staff portal of ${business}. Open this link to choose your password:`,
    link,
    `It is for you alone, and works once, until ${until}.`,
  ].join('\n\n');
}
