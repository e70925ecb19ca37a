/** What a backend may offer beyond the basic calls. It lists its own in `GET /capabilities`. */
export const features = [
  'setup',
  'business',
  'drafts',
  'assisted_form', // staff fill in the form for a client
  'tracking', // the applicant's link, and document requests
  'backups',
  'business_settings', // name, logo, contact and the versions of the privacy notice
  'erasure', // a customer's zip, their erasure, and retention
  'account_security', // second factor, logged-in devices
  'access_trail',
  'notes',
  'bank_pack',
  'hand_over', // a leaver's cases, and one case's lead
  'push',
  'reports',
  'desk', // banks, affordability, fees, follow-ups and earlier cases
  'status_tools', // undo, HQ's jump, and money entered with a status
  'team_admin', // set a role, move a user, rename a branch
] as const;

export type Feature = (typeof features)[number];
