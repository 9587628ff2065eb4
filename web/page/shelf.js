// The browser's storage and clock, for the engine. Even looking at the storage may throw, so nothing else touches it.

class Shelf {
  /** The page's words, for the reasons. @type {Record<string, string>} */
  labels = {};

  /** @type {(key: string) => string | null} */
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** Gives the reason if it cannot. @type {(key: string, text: string | undefined) => string | undefined} */
  set(key, text) {
    try {
      if (text === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return undefined;
    } catch (fault) {
      return (
        (fault instanceof DOMException && fault.name === "QuotaExceededError"
          ? this.labels.full
          : this.labels.forbidden) ?? ""
      );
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
