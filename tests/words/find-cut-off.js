/* global window, document, getComputedStyle, innerWidth, NodeFilter */

// Each text in sight that reaches past its box or the screen. A name and its tags give way, and a table may scroll.
window.findCutOff = () => {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    const isInSight = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.data.trim() || !isInSight || parent.closest(".unseen-text, bdi, .tag, .card, svg, textarea, select")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    if (right > innerWidth + 1 && !parent.closest(".scrolls")) found.push(text.data.trim());
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const { clipPath, display, overflowX, overflowY, position } = getComputedStyle(box);
      if (overflowX === "auto" || clipPath !== "none") break;
      if (display === "inline" || display === "contents") continue;
      const edge = box.getBoundingClientRect();
      const isTooTall = overflowY === "hidden" && (bottom > edge.bottom + 3 || top < edge.top - 3);
      if (right > edge.right + 1 || left < edge.left - 1 || isTooTall) found.push(text.data.trim());
      if (position === "absolute" || position === "fixed") break;
    }
  }
  return [...new Set(found)];
};
