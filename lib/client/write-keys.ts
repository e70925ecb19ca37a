/** By call, the key of a write whose answer never came. The next try carries it too, and so counts once. */
const unsettled = new Map<string, string>();
const callOfFailure = new WeakMap<Error, string>();

// `randomUUID` is missing on plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const keyFor = (call: string) => unsettled.get(call) ?? newKey();

export const settle = (call: string) => unsettled.delete(call);

export function keepUnsettled(call: string, key: string, failure: Error): Error {
  unsettled.set(call, key);
  callOfFailure.set(failure, call);
  return failure;
}

/** Whoever leaves the control that failed has given that write up, and the next one is another. */
export function abandon(failure: Error | undefined): void {
  settle((failure && callOfFailure.get(failure)) ?? '');
}
