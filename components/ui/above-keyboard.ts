/**
 * The ref of something fixed to the bottom. Safari lays its keyboard over the page instead of shrinking it, so this
 * sets `--keyboard`, the height that is covered, and `--visible`, the height that is left.
 */
export function stayAboveKeyboard(element: HTMLElement | null) {
  const view = window.visualViewport;
  if (!element || !view) return;

  const follow = () => {
    // Zooming makes the view smaller too.
    const isCovered = Math.abs(view.scale - 1) < 0.01 && window.innerHeight - view.height > 1;
    const covered = Math.max(window.innerHeight - view.height - view.offsetTop, 0);
    element.style.setProperty('--keyboard', isCovered ? `${covered}px` : null);
    element.style.setProperty('--visible', isCovered ? `${view.height}px` : null);
  };
  const onResize = () => {
    follow();
    if (element.contains(document.activeElement)) document.activeElement?.scrollIntoView({ block: 'nearest' });
  };

  follow();
  view.addEventListener('resize', onResize);
  view.addEventListener('scroll', follow);
  return () => {
    view.removeEventListener('resize', onResize);
    view.removeEventListener('scroll', follow);
  };
}
