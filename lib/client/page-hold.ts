let holds = 0;

/** Until it is released, the browser asks before the tab is closed or reloaded, and no refusal leads away. */
export function holdPage(): () => void {
  const ask = (event: BeforeUnloadEvent) => event.preventDefault();
  holds++;
  window.addEventListener('beforeunload', ask);
  return () => {
    holds--;
    window.removeEventListener('beforeunload', ask);
  };
}

export const isPageHeld = () => holds > 0;
