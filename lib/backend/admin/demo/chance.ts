/** The same numbers on every run, so that every demo of one size is the same business. */
export function seededChance(seed: number) {
  let state = seed;
  function fraction(): number {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  }
  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    between,
    oneIn: (count: number) => between(1, count) === 1,
    digits: (count: number) => String(between(0, 10 ** count - 1)).padStart(count, '0'),
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
  };
}

export type Chance = ReturnType<typeof seededChance>;
