/** All that the gateway knows of a backend. Paths are the table's own, without `/api`. */
export type Transport = (request: Request) => Promise<Response>;

/** What travels beside the bearer token. The server overwrites the first two on every request that it takes. */
export const internalHeaders = {
  requestId: 'x-request-id',
  clientAddress: 'x-client-address',
  /** A random value from the applicant's cookie: who uploaded a file that no case holds yet. */
  visitor: 'x-visitor',
} as const;

export const gatewayHeaders = {
  /** When the browser's request arrived, so that the calls made for it share one time-out. */
  startedAt: 'x-started-at',
  /** Sent by one installation to another, whose links it hands to the browser as they are. */
  portalLinks: 'x-portal-links',
} as const;

/** With a page of a document: how many pages that has. */
export const PAGE_COUNT_HEADER = 'x-page-count';
