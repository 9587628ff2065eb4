// What the page carries: the engine, the story, and the large files that come after this script.

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at += 1) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** Takes the text out of an element, which is needed only once. @param {string} id */
function takeText(id) {
  const holder = element(id, HTMLScriptElement);
  holder.remove();
  return holder.text;
}

/** What an element holds, gzipped and as base64. @param {string} id */
async function unzip(id) {
  const stream = new Blob([fromBase64(takeText(id))]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function startEngine() {
  await unpacker({ module_or_path: await unzip("madang-unpacker") });
  const engine = unpacker.unpack(takeText("madang-engine"));
  if (!engine) throw new Error("the engine cannot be unpacked");
  await wasm_bindgen({ module_or_path: engine });
}

/** The numbers of the files that the engine has asked for before they had arrived. @type {Set<number>} */
const missedFiles = new Set();

/** A late file's element, once all of it is there. @param {number} number */
function lateHolder(number) {
  const holder = document.getElementById(`madang-file-${number}`);
  return holder?.nextSibling ? holder : undefined;
}

/** The engine calls this. @param {number} number */
function lateFile(number) {
  const holder = lateHolder(number);
  if (holder) return fromBase64(holder.textContent ?? "");
  missedFiles.add(number);
  return undefined;
}

/** Calls a function each time that a file arrives which was missed. @param {() => void} arrived */
function watchLateFiles(arrived) {
  new MutationObserver(() => {
    const found = [...missedFiles].filter(lateHolder);
    for (const number of found) missedFiles.delete(number);
    if (found.length > 0) arrived();
  }).observe(document.body, { childList: true });
}
