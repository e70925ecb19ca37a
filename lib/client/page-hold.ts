const holds = new Set<(event: BeforeUnloadEvent) => void>();

function release(ask: (event: BeforeUnloadEvent) => void) {
  holds.delete(ask);
  window.removeEventListener('beforeunload', ask);
}

/** Until it is released, the browser asks before the tab is closed or reloaded, and no refusal leads away. */
export function holdPage(): () => void {
  const ask = (event: BeforeUnloadEvent) => event.preventDefault();
  holds.add(ask);
  window.addEventListener('beforeunload', ask);
  return () => release(ask);
}

export const isPageHeld = () => holds.size > 0;

export const releasePage = () => holds.forEach(release);
