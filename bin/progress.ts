const LOG_FILE_INTERVAL_MS = 2000;

/** Rewrites one line in a terminal, and writes a line now and then anywhere else. */
export function showProgress(label: string, total: number): (done: number) => void {
  let lastLineAt = Date.now();
  return (done) => {
    const line = `${label}: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    if (process.stderr.isTTY) {
      process.stderr.write(`\r${line}${done >= total ? '\n' : ''}`);
    } else if (done >= total || Date.now() - lastLineAt > LOG_FILE_INTERVAL_MS) {
      lastLineAt = Date.now();
      console.error(line);
    }
  };
}
