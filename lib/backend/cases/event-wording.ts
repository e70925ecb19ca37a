/** What a feature stored with its event: ids, amounts and keys, never a customer's details. */
export type EventDetails = Record<string, string | number | null>;

/** A feature's own kind of log entry. Its sentences are written when they are read. */
export interface EventWording {
  /** For the log: "Recorded a payment of RM 500.00." */
  logged(details: EventDetails): string;
  /** For a notification: "Siti Aminah recorded a payment". Without it, nobody is notified. */
  news?(actor: string, details: EventDetails): string;
}
