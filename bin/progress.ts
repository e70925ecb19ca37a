import type { Progress } from '@/lib/backend/platform/progress';

const TERMINAL_INTERVAL_MS = 100;
const LOG_FILE_INTERVAL_MS = 2000;

/** Rewrites one line in a terminal, and writes a line now and then anywhere else. */
export const showProgress: Progress = (label, total) => {
  const { isTTY } = process.stderr;
  let lastLineAt = Date.now();
  let finished = total === 0;
  return (done) => {
    const isDue = Date.now() - lastLineAt > (isTTY ? TERMINAL_INTERVAL_MS : LOG_FILE_INTERVAL_MS);
    if (finished || (done < total && !isDue)) return;
    finished = done >= total;
    lastLineAt = Date.now();
    const line = `${label}: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    process.stderr.write(isTTY ? `\r${line}${finished ? '\n' : ''}` : `${line}\n`);
  };
};

/** `1 row`, `1,200 rows`. */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
