export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A page's query with one value a name, the first, as the browser's own `URLSearchParams.get` has it. */
export async function readSearchParams(searchParams: SearchParams): Promise<Record<string, string | undefined>> {
  return Object.fromEntries(Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]));
}
