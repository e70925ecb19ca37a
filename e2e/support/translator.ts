/** Runs in the page. The words stay, so that a test can still read them. */
function keepTranslating(swapsFor) {
  const done = new WeakSet();
  function standIn(words) {
    const text = new Text(words);
    done.add(text);
    if (swapsFor === 'text') return text;
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).append(text);
    return font;
  }
  function translate() {
    for (const element of document.body.querySelectorAll(':not(script, style, noscript, textarea, option, font)')) {
      const texts = () =>
        [...element.childNodes].filter((node) => node instanceof Text && node.data.trim() && !done.has(node));
      if (!element.translate || texts().length === 0) continue;
      for (const text of texts()) {
        if (!text.parentNode) continue;
        // Neighbouring texts are one sentence to a translator.
        while (text.nextSibling instanceof Text) {
          text.data += text.nextSibling.data;
          text.nextSibling.remove();
        }
        element.insertBefore(standIn(text.data), text);
        element.removeChild(text);
      }
    }
  }
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

/**
 * Does to the page what a browser's translation does, now and after every change, until the next full load.
 * Most work apart from the page's own scripts. Chrome on an iPhone works among them.
 */
export async function translatePage(page, { swapsFor = 'font', apart = true } = {}) {
  if (!apart) return page.evaluate(keepTranslating, swapsFor);
  const devTools = await page.context().newCDPSession(page);
  const { frameTree } = await devTools.send('Page.getFrameTree');
  const world = await devTools.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
  const expression = `(${keepTranslating})('${swapsFor}')`;
  const { exceptionDetails } = await devTools.send('Runtime.evaluate', {
    expression,
    contextId: world.executionContextId,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
}

/** All that the translator has been given. */
export const translatedText = (page) =>
  page
    .locator('font > font')
    .allTextContents()
    .then((texts) => texts.join('\n'));
