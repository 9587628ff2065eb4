// Starts the game, and joins the parts of the page.

/** Whoever needs text needs it in every story. */
const WANTS_TEXT = "madang:plain";

/** @param {string | undefined} text */
function showTrouble(text) {
  Object.assign(element("trouble", HTMLElement), { textContent: text ?? "", hidden: !text });
}

class Player {
  #shelf = new Shelf();
  #labels = "";
  #isText = false;

  /** @param {Uint8Array} story */
  constructor(story) {
    const asked = new URLSearchParams(location.search);
    const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const locales = [...navigator.languages];
    const game = new wasm_bindgen.Game(story, this.#shelf, asked.get("seed"), asked.get("lang"), locales, entropy);
    this.game = game;
    this.speaker = new Speaker(game);
    this.pictures = new Pictures(game, () => this.#follow());
    this.transcript = new Transcript(game, () => this.#follow());
    offerFiles(
      game,
      (box) => this.#openDialog(box),
      () => {
        if (this.#isText) this.transcript.print();
        this.#resume();
      },
    );
    this.#offerLicences();
    watchLateFiles(() => {
      this.pictures.fit();
      this.speaker.play();
    });

    element("switch", HTMLButtonElement).onclick = () => {
      this.#shelf.set(WANTS_TEXT, this.#isText ? undefined : "yes");
      this.#show(!this.#isText);
    };
    const enlarge = element("enlarge", HTMLButtonElement);
    enlarge.hidden = !document.fullscreenEnabled;
    enlarge.onclick = () => {
      if (enlarge.hidden) return;
      void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
      this.#resume();
    };
    // A phone may close a hidden page without another word.
    const sittingKey = `madang:sitting:${game.storyId()}`;
    const keep = () => {
      game.hide();
      this.#shelf.setForTab(sittingKey, game.sitting());
    };
    document.addEventListener("visibilitychange", () => document.hidden && keep());
    addEventListener("pagehide", keep);
    addEventListener("error", (event) => {
      if (event.error instanceof WebAssembly.RuntimeError) showTrouble(this.#shelf.labels.broken);
    });

    this.#relabel();
    element("tools", HTMLElement).hidden = false;
    const sitting = this.#shelf.getForTab(sittingKey);
    if (sitting) game.resumeSitting(sitting);
    if (asked.has("plain") && game.beginAsText()) this.#reveal(true);
    else this.#show(asked.has("plain") || this.#shelf.get(WANTS_TEXT) !== null);
    if (this.#shelf.forgetsInThisFrame()) this.#offerOwnTab();
  }

  /** @param {HTMLDialogElement} box */
  #openDialog(box) {
    this.game.hide();
    // A closing dialog gives the focus back at once, and fires `close` later. A key in between must go to the game.
    this.#resume();
    box.showModal();
  }

  #offerLicences() {
    const box = element("licences", HTMLDialogElement);
    element("open-licences", HTMLButtonElement).onclick = () => this.#openDialog(box);
    element("close-licences", HTMLButtonElement).onclick = () => box.close();
    box.onclose = () => this.#resume();
  }

  /** Says, before play, that saves will not last here. The link stays above the game. */
  #offerOwnTab() {
    const box = element("forgetful", HTMLDialogElement);
    for (const link of document.querySelectorAll("a.own-tab"))
      Object.assign(link, { href: location.href, hidden: false });
    element("play-here", HTMLButtonElement).onclick = () => box.close();
    box.onclose = () => this.#resume();
    box.showModal();
  }

  /** Shows the place where the player is in one of the two views. @param {boolean} isText */
  #show(isText) {
    this.game.show(isText);
    this.#reveal(isText);
  }

  /** Uncovers the view that the engine is now in. @param {boolean} isText */
  #reveal(isText) {
    this.#isText = isText;
    this.#labels = "";
    showTrouble(undefined);
    document.body.classList.toggle("pictures", !isText);
    element("text", HTMLElement).hidden = !isText;
    element("pictures", HTMLElement).hidden = isText;
    if (isText) this.transcript.open();
    this.#resume();
  }

  #resume() {
    this.pictures.fit();
    (this.#isText ? this.transcript : this.pictures).focus();
  }

  /** Keeps up with the game, after each frame or answer. */
  #follow() {
    this.#relabel();
    this.speaker.play();
    const fault = this.game.fault();
    if (fault && !this.#isText) {
      this.#show(false);
      showTrouble(fault);
    }
  }

  #relabel() {
    const text = this.game.labels();
    if (text === this.#labels) return;
    this.#labels = text;
    /** @type {Record<string, string>} */
    const labels = JSON.parse(text);
    this.#shelf.labels = labels;
    document.title = labels.title ?? "";
    document.documentElement.lang = labels.language?.replace("_", "-") ?? "";
    this.pictures.grid.canvas.ariaLabel = document.title;
    element("switch", HTMLElement).dataset.label = this.#isText ? "toPictures" : "toText";
    for (const labelled of document.querySelectorAll("[data-label]")) {
      labelled.textContent = labels[labelled.getAttribute("data-label") ?? ""] ?? "";
    }
    for (const named of document.querySelectorAll("[data-name]")) {
      named.ariaLabel = labels[named.getAttribute("data-name") ?? ""] ?? "";
    }
  }
}

/** @returns {Promise<Player>} */
async function start() {
  if (!element("madang-story", HTMLScriptElement).text) {
    throw "This is Madang's player, with no story in it. To make a game: madang pack my-story -o game.html";
  }
  const [story] = await Promise.all([unzip("madang-story"), startEngine()]);
  return new Player(story);
}

/** The running player, which the tests read the screen from. */
const started = start();
started.catch((/** @type {unknown} */ fault) => {
  const advice = "This game could not start. Its file may be damaged, or the browser too old.";
  showTrouble(typeof fault === "string" ? fault : `${advice}\n${fault}`);
});
