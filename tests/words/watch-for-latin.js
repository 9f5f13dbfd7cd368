/* global window, document, Node, MutationObserver */

// Reports each text that a page ever holds, shown or not, so that one which soon goes again is caught too.
const ATTRIBUTES = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
const PREVIEWS = 'meta[name="description"], meta[property="og:title"], meta[property="og:image:alt"]';
const reported = new Set();

function report(text) {
  if (!/[A-Za-z]{2}/.test(text) || reported.has(text)) return;
  reported.add(text);
  window.reportText(text);
}

function read(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    const parent = node.parentElement;
    if (parent && !parent.closest('script, noscript, [translate="no"]')) report(node.data);
  } else if (node.nodeType === Node.ELEMENT_NODE) {
    for (const name of ATTRIBUTES) report(node.getAttribute(name) ?? "");
    if (node.matches(PREVIEWS)) report(node.content);
    if (node.matches("textarea[readonly]")) report(node.value);
    node.childNodes.forEach(read);
  }
}

new MutationObserver((changes) => {
  for (const change of changes) {
    if (change.type === "childList") change.addedNodes.forEach(read);
    else read(change.target);
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
