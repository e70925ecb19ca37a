const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** All in milliseconds. */
export const timings = {
  /** A report is read in a thread, and may have to wait for its turn. */
  reportTimeout: 60_000,
  requestTimeout: 10 * SECOND,
  /** Uploads and downloads have no time-out: they fail after this long without progress. */
  transferStall: 30 * SECOND,
  /** A page and a pack are made before their first byte is sent, and may have to wait for their turn. */
  pageWait: MINUTE,
  packWait: 3 * MINUTE,
  /** How long a success waits for the record to be read again, before it is announced. */
  rereadWait: 3 * SECOND,
  findWriteTimeout: 4 * SECOND,
  /** A screen that regains the focus is read again, but not twice for one return. */
  focusPause: SECOND / 2,
  firstRetryDelay: SECOND,
  maxRetryDelay: 30 * SECOND,
  nameSearchDebounce: 300,
  caseSearchDebounce: 500,
  /** How long an answer is kept once no screen shows it. */
  queryRetention: 5 * MINUTE,
  /** While a leaver's sheet is open, since their cases may be moving. */
  workloadPoll: 2 * SECOND,
  unreadPoll: 30 * SECOND,
} as const;

export const queryRetries = 3;
export const findWriteRetries = 1;
