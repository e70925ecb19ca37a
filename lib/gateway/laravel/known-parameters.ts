const KNOWN = new Set([
  'page',
  'name',
  'search',
  'assignee',
  'branch',
  'branch_id',
  'user_id',
  'status_group',
  'date_from',
  'date_to',
  'ref',
  'type',
]);

/** The contract may gain filters that this backend has never heard of. */
export function knownParameters(query: object = {}): object {
  return Object.fromEntries(Object.entries(query).filter(([name]) => KNOWN.has(name)));
}
