/**
 * React ends each render by aborting its signal with an error. The stack of that error holds Node's `Immediate`, which
 * holds the next one, and so the next render. While pages overlap, whatever keeps one of them would keep them all.
 */
export function dropAbortStack(signal: AbortSignal | null): void {
  signal?.addEventListener('abort', () => {
    if (signal.reason instanceof Error) signal.reason.stack = String(signal.reason);
  });
}
