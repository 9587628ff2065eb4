// The browser's storage and clock, for the engine. Even looking at the storage may throw, so nothing else touches it.

/** @returns {boolean} */
function isFramedByOwnOrigin() {
  try {
    return window.top?.location.origin === location.origin;
  } catch {
    return false;
  }
}

class Shelf {
  /** The page's words, for the reasons. @type {Record<string, string>} */
  labels = {};
  #hasAskedToLast = false;

  /** @type {(key: string) => string | null} */
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @type {(key: string, text: string | undefined) => "full" | "forbidden" | undefined} */
  set(key, text) {
    try {
      if (text === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    } catch (fault) {
      return fault instanceof DOMException && fault.name === "QuotaExceededError" ? "full" : "forbidden";
    }
    if (key.endsWith("/auto.yaml") || /\/\d+\.yaml$/.test(key)) this.#askToLast();
    return undefined;
  }

  /** What `set` gave, in the player's words. @type {(refusal: string) => string} */
  explain(refusal) {
    return this.labels[refusal] ?? refusal;
  }

  /** Asks the browser not to clear the storage by itself. Firefox asks the player, so this waits for a save. */
  #askToLast() {
    if (this.#hasAskedToLast) return;
    this.#hasAskedToLast = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  /** Whether the page is in a frame in which nothing will be kept, though it would be in a tab of its own. */
  forgetsInThisFrame() {
    if (window.top === window || isFramedByOwnOrigin()) return false;
    // WebKit throws nothing, and forgets it all when it is closed. Other engines name it too, beside Chrome.
    const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
    return isWebKit || this.set("madang:probe", undefined) === "forbidden";
  }

  /** What this tab alone has kept over a reload. @type {(key: string) => string | null} */
  getForTab(key) {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @type {(key: string, text: string | undefined) => void} */
  setForTab(key, text) {
    try {
      if (text === undefined) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, text);
    } catch {
      // A reload then opens the title screen.
    }
  }

  /** @returns {string[]} */
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  }

  /** @returns {number} */
  now() {
    return Date.now();
  }

  /** As `2030-01-31 23:59`, by the player's clock. @returns {string} */
  date() {
    const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
    return local.toISOString().slice(0, 16).replace("T", " ");
  }
}
