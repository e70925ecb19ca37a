const CONFIG_TIMING = /Running next\.config\.mjs took/;

/** As it starts, Next prints how long its config took to load, whatever its options say. Its other lines stay. */
export async function withoutNextTiming(start: () => Promise<void>): Promise<void> {
  const { log } = console;
  console.log = (...parts: unknown[]) => {
    if (!parts.some((part) => typeof part === 'string' && CONFIG_TIMING.test(part))) log(...parts);
  };
  try {
    await start();
  } finally {
    console.log = log;
  }
}
