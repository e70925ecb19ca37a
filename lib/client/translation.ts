// A browser's translator takes React's text nodes out of the page and puts its own, mostly <font>, in their place.
// React then writes to nodes that nobody sees, and throws when it moves them. So whenever React touches one, that
// element gets its own children back, and the translator translates them anew.

interface Translated {
  parent: Node;
  /** As React left them. */
  children: Node[];
}

const byParent = new WeakMap<Node, Translated>();
const byChild = new WeakMap<Node, Translated>();
const removedByScript = new WeakSet<Node>();
const { insertBefore, removeChild } = Node.prototype;

const isReacts = (node: Node) => Object.keys(node).some((key) => key.startsWith('__reactFiber'));
const isFont = (node: Node) => node.nodeName === 'FONT';

function putBack(node: Node | null): void {
  const translated = node && byChild.get(node);
  if (!translated) return;
  const { parent, children } = translated;
  byParent.delete(parent);
  for (const child of [...parent.childNodes]) {
    if ((isFont(child) || child instanceof Text) && !isReacts(child)) child.remove();
  }
  // What is in its place is not moved, or it would lose the focus.
  let next = parent.firstChild;
  for (const child of children) {
    byChild.delete(child);
    while (next && !children.includes(next) && !isReacts(next)) next = next.nextSibling;
    if (child === next) next = next.nextSibling;
    else insertBefore.call(parent, child, next);
  }
}

function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (after, { addedNodes, removedNodes, nextSibling }) => {
      const children = after.filter((child) => ![...addedNodes].includes(child));
      children.splice(nextSibling ? children.indexOf(nextSibling) : children.length, 0, ...removedNodes);
      return children;
    },
    [...parent.childNodes],
  );
}

function noteTranslations(records: MutationRecord[], observer: MutationObserver): void {
  for (const { type, target } of records) if (type === 'characterData' && !target.isConnected) putBack(target);

  const withFonts = new Set(records.flatMap(({ target, addedNodes }) => ([...addedNodes].some(isFont) ? target : [])));
  const wasTaken = (node: Node, parent: Node) =>
    node instanceof Text && isReacts(node) && (withFonts.has(parent) || !removedByScript.has(node));
  const taken = records.filter(({ target, removedNodes }) => [...removedNodes].some((node) => wasTaken(node, target)));

  for (const parent of new Set(taken.map(({ target }) => target))) {
    const changes = records.filter(({ target }) => target === parent);
    const before = childrenBefore(parent, changes).filter(isReacts);
    const translated = { parent, children: [...new Set([...(byParent.get(parent)?.children ?? []), ...before])] };
    byParent.set(parent, translated);
    for (const child of translated.children) byChild.set(child, translated);
    for (const text of before.filter((child) => child instanceof Text)) {
      // The translator first joins neighbouring texts into one of them.
      text.data = records.find(({ target }) => target === text)?.oldValue ?? text.data;
      observer.observe(text, { characterData: true });
    }
  }
  observer.takeRecords();
}

export function bearTranslation(): void {
  const changes = { subtree: true, childList: true, characterDataOldValue: true };
  new MutationObserver(noteTranslations).observe(document, changes);

  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child) {
    putBack(child);
    removedByScript.add(child);
    if (child.parentNode === this) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(this: Node, child: Child, next: Node | null) {
    if (!isFont(child)) putBack(next);
    putBack(child);
    insertBefore.call(this, child, next?.parentNode === this ? next : null);
    return child;
  };
}
