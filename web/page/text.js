// Plain play, as real text that a screen reader follows, with a button for each answer.

/**
 * @typedef {{label: string, line: string | null}} TextButton One with no line is locked.
 * @typedef {{question: string | null, options: TextButton[], commands: TextButton[]}} Prompt
 */

/** The most paragraphs that stay on the page. */
const LOG_LENGTH = 2000;

class Transcript {
  #scroller = element("scroller", HTMLElement);
  #log = element("log", HTMLElement);
  #options = element("options", HTMLElement);
  #line = element("line", HTMLInputElement);
  #asked = performance.now();
  /** When a button was last clicked with a pointer. */
  #clicked = -Infinity;

  /**
   * @param {wasm_bindgen.Game} game
   * @param {() => void} printed Called after each answer.
   */
  constructor(game, printed) {
    this.game = game;
    this.printed = printed;
    element("send", HTMLButtonElement).onclick = () => this.#sendTyped();
    this.#line.onkeydown = (event) => {
      if (event.key === "Enter" && !isComposing(event)) this.#sendTyped();
    };
  }

  /** Starts on an empty page. */
  open() {
    this.#log.replaceChildren();
    this.print();
  }

  /** On a phone, focus on the field would bring up a keyboard over the options. */
  focus() {
    (isTouch() ? this.#options : this.#line).focus({ preventScroll: true });
  }

  #sendTyped() {
    const typed = this.#line.value;
    this.#line.value = "";
    this.#send(typed);
    this.#line.focus({ preventScroll: true });
  }

  /** @param {string} line */
  #send(line) {
    if (this.game.isOver()) this.game.showTitleAsText();
    else this.game.line(line, performance.now() - this.#asked);
    this.print();
  }

  /** @param {TextButton} offer */
  #button({ label, line }) {
    const button = Object.assign(make("button", label), { type: "button", disabled: line === null });
    button.onclick = (event) => {
      // The second half of a double click was not meant for the button that has come under the pointer.
      const isByPointer = event.detail > 0;
      if (isByPointer && event.timeStamp - this.#clicked < 350) return;
      if (isByPointer) this.#clicked = event.timeStamp;
      this.#send(line ?? "");
      this.#options.focus({ preventScroll: true });
    };
    return button;
  }

  #showPrompt() {
    /** @type {Prompt} */
    const prompt = JSON.parse(this.game.prompt());
    this.#options.replaceChildren(...prompt.options.map((offer) => this.#button(offer)));
    element("commands", HTMLElement).replaceChildren(...prompt.commands.map((offer) => this.#button(offer)));
    element("question", HTMLElement).textContent = prompt.question ?? JSON.parse(this.game.labels()).yourMove;
  }

  /** Adds what the game has to say, if anything. */
  print() {
    const log = this.#log;
    const lines = this.game.output().split("\n").slice(0, -1);
    if (lines.length > 0 && this.game.isOver())
      lines.push(this.game.fault() ?? "", JSON.parse(this.game.labels()).again);
    const paragraphs = lines.slice(-LOG_LENGTH).map((line) => make("p", line));
    log.append(...paragraphs);
    while (log.childElementCount > LOG_LENGTH) log.firstElementChild?.remove();
    this.#showPrompt();
    const [first] = paragraphs;
    if (first) {
      first.className = "turn";
      // What is new is read from its start. `scrollIntoView` would also scroll a page that has this one in a frame.
      this.#scroller.scrollTop = first.offsetTop;
    }
    this.#asked = performance.now();
    this.printed();
  }
}
