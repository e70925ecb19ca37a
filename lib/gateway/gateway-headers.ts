export const gatewayHeaders = {
  /** When the browser's request arrived, so that the calls made for it share one time-out. */
  startedAt: 'x-started-at',
  /** Sent by one installation to another, whose links it hands to the browser as they are. */
  portalLinks: 'x-portal-links',
} as const;
