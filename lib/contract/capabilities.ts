import type { EndpointKey } from './table';
import { endpoints } from './table';

/** Those that add to other calls, and have none of their own. */
const withoutCalls = [
  'assisted_form', // staff fill in the form for a client
  'income_fields', // the form asks for the amount wanted, the gross pay and the kind of employer
  'status_tools', // undo, HQ's jump, and money entered with a status
  'user_phones', // a user's phone number, which applicants are shown
] as const;

/** What a backend may offer beyond the basic calls. It lists its own in `GET /capabilities`. */
export type Capability =
  Extract<(typeof endpoints)[EndpointKey], { feature: string }>['feature'] | (typeof withoutCalls)[number];

const ofCalls = Object.values(endpoints).flatMap((endpoint) => ('feature' in endpoint ? endpoint.feature : []));

export const capabilities: Capability[] = [...new Set(ofCalls), ...withoutCalls];
