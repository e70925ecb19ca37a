/**
 * A reload, or Forward, can land on the history entry of a sheet that is not open, and Back would then show the same
 * page again. Says whether it is going back.
 */
export function skipClosedSheets(open: number): boolean {
  const closed = (history.state?.layers ?? 0) - open;
  if (closed > 0) history.go(-closed);
  return closed > 0;
}
