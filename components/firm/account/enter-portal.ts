/** A full load, so that nothing of an earlier user stays in memory. It never resolves: the form stays busy. */
export function enterPortal(path: string): Promise<never> {
  location.replace(path);
  return new Promise(() => {});
}
