// Plain play, as real text that a screen reader follows.

/** The most paragraphs that stay on the page. */
const LOG_LENGTH = 2000;

class Transcript {
  #log = element("log", HTMLElement);
  #line = element("line", HTMLInputElement);
  #asked = performance.now();

  /**
   * @param {wasm_bindgen.Game} game
   * @param {() => void} printed Called after each answer.
   */
  constructor(game, printed) {
    this.game = game;
    this.printed = printed;
    element("send", HTMLButtonElement).onclick = () => this.#send();
    this.#line.onkeydown = (event) => {
      if (event.key === "Enter" && !isComposing(event)) this.#send();
    };
  }

  /** Starts on an empty page. */
  open() {
    this.#log.replaceChildren();
    this.print();
  }

  focus() {
    this.#line.focus();
  }

  #send() {
    const typed = this.#line.value;
    this.#line.value = "";
    this.#log.append(Object.assign(make("p", `> ${typed}`), { className: "typed" }));
    if (this.game.isOver()) this.game.showTitleAsText();
    else this.game.line(typed, performance.now() - this.#asked);
    this.print();
    this.focus();
  }

  /** Adds what the game has to say, if anything. */
  print() {
    const log = this.#log;
    const asked = this.#log.lastElementChild;
    const lines = this.game.output().split("\n").slice(0, -1);
    if (lines.length === 0 && asked && asked.className !== "typed") return;
    if (this.game.isOver()) lines.push(this.game.fault() ?? "", JSON.parse(this.game.labels()).again);
    for (const line of lines.slice(-LOG_LENGTH)) log.append(make("p", line));
    while (log.childElementCount > LOG_LENGTH) log.firstElementChild?.remove();
    // What is new is read from its start.
    asked?.scrollIntoView();
    this.#asked = performance.now();
    this.printed();
  }
}
