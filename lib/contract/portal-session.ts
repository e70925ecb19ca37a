import type { Role } from '../domain/roles';
import type { Me } from './endpoints/firm/account';

/** What every logged-in screen knows. It is loaded with the first page and kept until the next full load. */
export interface PortalSession {
  me: Me;
  role: Role;
  features: string[];
  appUrl: string;
  timeZone: string;
  /** The server's clock, so that the first render says the same there and in the browser. */
  loadedAt: number;
}
