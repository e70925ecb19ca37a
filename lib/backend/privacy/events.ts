import type { EventWording } from '../cases/event-wording';

export const privacyEvents = {
  erasure: { logged: () => "Erased the customer's personal data." },
  expiry: { logged: () => "The customer's personal data was erased at the end of the retention period." },
} satisfies Record<string, EventWording>;
