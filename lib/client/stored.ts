/** Web storage that never throws: private windows and in-app browsers may refuse it or run out of room. */
function jsonStorage(storage: () => Storage) {
  function attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }
  return {
    read: (key: string): unknown => attempt(() => JSON.parse(storage().getItem(key) ?? 'null')),
    write: (key: string, value: unknown) => attempt(() => storage().setItem(key, JSON.stringify(value))),
    remove: (key: string) => attempt(() => storage().removeItem(key)),
    clear: () => attempt(() => storage().clear()),
  };
}

export const storedOnDevice = jsonStorage(() => localStorage);

export const storedInTab = jsonStorage(() => sessionStorage);
