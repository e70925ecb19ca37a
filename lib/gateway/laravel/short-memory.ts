const MAX_ENTRIES = 5000;

/** Saves asking again within moments, because Laravel usually allows a user 60 calls a minute. Failures are not kept. */
export function shortMemory<Value>(lifetimeMs: number) {
  const entries = new Map<string, Promise<Value>>();

  function keep(key: string, value: Promise<Value>): Promise<Value> {
    const forget = () => entries.get(key) === value && entries.delete(key);
    entries.delete(key);
    entries.set(key, value);
    if (entries.size > MAX_ENTRIES) entries.delete(entries.keys().next().value ?? key);
    value.then(() => setTimeout(forget, lifetimeMs).unref(), forget);
    return value;
  }

  return {
    keep,
    recall: (key: string, ask: () => Promise<Value>) => entries.get(key) ?? keep(key, ask()),
    find: (key: string) => entries.get(key),
    has: (key: string) => entries.has(key),
    forget: (key: string) => entries.delete(key),
  };
}
