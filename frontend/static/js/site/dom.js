// Find and make elements. Text goes in as text, never as markup.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector */
export const findDialog = (selector) => /** @type {HTMLDialogElement} */ (find(selector));

/**
 * Return the open dialog, or else the body. A modal dialog hides and silences all that is outside it, so what must be
 * seen or heard goes in here.
 */
export const topLayer = () => document.querySelector("dialog[open]") ?? document.body;

/**
 * Parse the JSON that a script element of the page holds.
 * @param {string} selector
 */
export const embedded = (selector) => JSON.parse(find(selector).textContent ?? "");

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Make an icon from a symbol of the page's sprite.
 * @param {string} name @param {string} className
 */
export function icon(name, className) {
  return shape("svg", { class: className }, shape("use", { href: `#${name}` }));
}

/**
 * Make an SVG element.
 * @param {string} tag @param {Record<string, string>} attributes @param {...Node} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Set an element's text. If that is the same already it is left alone, so that it is not read out again.
 * @param {HTMLElement} element @param {string} text
 */
export function write(element, text) {
  if (element.textContent === text) return;
  if (element.childNodes.length === 1 && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}

/**
 * Set an element's text, and hide the element while that is empty.
 * @param {HTMLElement} element @param {string} text
 */
export function writeOrHide(element, text) {
  write(element, text);
  element.toggleAttribute("hidden", !text);
}

/**
 * Make a button usable or not. One that is not usable stays where it is, keeps the focus, and does nothing.
 * @param {Element} button
 * @param {boolean} isUsable
 */
export function enable(button, isUsable) {
  if (button.getAttribute("aria-disabled") !== String(!isUsable))
    button.setAttribute("aria-disabled", String(!isUsable));
}

/**
 * Act on clicks on `[data-act=name]`, including those on elements that come later.
 * @param {Record<string, (button: HTMLElement) => unknown>} actions
 */
export function onAct(actions) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest('[data-act]:not([aria-disabled="true"])') : null;
    if (button instanceof HTMLElement) actions[button.dataset.act ?? ""]?.(button);
  });
}
