// Finding and making the page's elements. A story's words only ever go in as `textContent`.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/**
 * Whether a key belongs to an input method, which is still composing a syllable.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isComposing(event) {
  // Safari has ended the composition by now, and tells it only by this code.
  return event.isComposing || event.keyCode === 229;
}
