// The engine's mix, handed to the browser a little ahead of time. While it is silent, nothing runs.

/** The frames in one part. */
const PART = 2048;
/** The seconds that are kept ready. */
const AHEAD = 0.13;

class Speaker {
  /** @type {AudioContext | undefined} */
  #device;
  /** The frame at which what has been handed over ends. */
  #end = 0;
  #timer = 0;

  /** @param {wasm_bindgen.Game} game */
  constructor(game) {
    this.game = game;
    // A browser lets a page sound only after a gesture, and some only during one.
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => {
        if (navigator.userActivation?.hasBeenActive === false) return;
        // Otherwise an iPhone's silent switch mutes the game, as if its sound were a ring tone.
        if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
        this.#device ??= new AudioContext();
        this.play();
      });
    }
    document.addEventListener("visibilitychange", () => this.play());
  }

  /** Plays whatever the game now wants heard. */
  play() {
    const device = this.#device;
    if (!device) return;
    clearTimeout(this.#timer);
    const rate = device.sampleRate;
    while (!document.hidden && this.#end / rate < device.currentTime + AHEAD) {
      const samples = this.game.sound(rate, PART);
      if (samples.length === 0) break;
      const buffer = device.createBuffer(2, PART, rate);
      buffer.getChannelData(0).set(samples.subarray(0, PART));
      buffer.getChannelData(1).set(samples.subarray(PART));
      const source = new AudioBufferSourceNode(device, { buffer });
      source.connect(device.destination);
      if (this.#end / rate <= device.currentTime) this.#end = Math.ceil((device.currentTime + 0.02) * rate);
      source.start(this.#end / rate);
      this.#end += PART;
    }
    if (this.#end / rate <= device.currentTime) void device.suspend();
    else if (device.state === "running") this.#timer = window.setTimeout(() => this.play(), 40);
    else void device.resume().then(() => this.play());
  }
}
