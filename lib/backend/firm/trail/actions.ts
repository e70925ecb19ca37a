/** What the trail can say. Rows keep the key for good, so one may be added but never renamed. */
export const trailActions = {
  logged_in: 'Logged in',
  logged_out: 'Signed out',
  login_failed: 'Failed login',
  proof_failed: 'Failed to confirm who they are',
  device_signed_out: 'Signed a device out',
  password_changed: 'Changed the password',
  password_reset: 'Set a new password with a reset link',
  reset_link_issued: 'Made a password reset link',
  second_factor_set_up: 'Set up two-step login',
  second_factor_turned_off: 'Turned two-step login off',
  second_factor_reset: 'Reset two-step login',
  second_factor_roles_changed: 'Changed who must use two-step login',
  recovery_codes_renewed: 'Made new recovery codes',

  user_created: 'Added a user',
  user_edited: 'Edited a user',
  role_changed: 'Changed a role',
  user_deactivated: 'Deactivated a user',
  user_activated: 'Activated a user',
  administered: 'Changed a setting',
  commission_paid: 'Marked a commission paid',

  case_opened: 'Opened a case',
  document_viewed: 'Viewed a document',
  downloaded: 'Downloaded',
  customers_listed: 'Looked through Customer Profile',
  drafts_listed: 'Looked through unfinished applications',
  prospects_listed: 'Looked through prospects',
  exported: 'Exported',
  customer_erased: 'Erased a customer',
  case_expired: 'Erased at the end of the retention period',
  prospect_erased: 'Erased a prospect',
  prospect_expired: 'Erased a prospect that was untouched for a year',
  trail_read: 'Read the access trail',
} as const;

export type TrailAction = keyof typeof trailActions;
