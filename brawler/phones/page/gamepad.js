// What the game is told of the sticks and buttons, and when.

// Milliseconds: between two moves of a stick, and the longest silence.
const STICK_EVERY = 15;
const SPEAK_EVERY = 80;

export class Gamepad {
  #move = [0, 0];
  #aim = [0, 0];
  #down = new Set();
  #sentAt = 0;
  #timer = 0;

  constructor(send) {
    this.send = send;
    this.#tell();
  }

  set move(tilt) {
    this.#move = tilt;
    this.#tellSoon();
  }

  set aim(tilt) {
    this.#aim = tilt;
    this.#tellSoon();
  }

  // Every change of a button has a message to itself, so no tap is too short.
  press(button) {
    this.#down.add(button);
    this.#tell();
  }

  release(button) {
    if (this.#down.delete(button)) this.#tell();
  }

  tap(button) {
    this.press(button);
    this.release(button);
  }

  #tellSoon() {
    const wait = this.#sentAt + STICK_EVERY - performance.now();
    if (wait > 0) this.#tellIn(wait);
    else this.#tell();
  }

  #tellIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tell(), milliseconds);
  }

  #tell() {
    const rounded = (tilt) => tilt.map((axis) => Math.round(axis * 1000) / 1000);
    const [move, aim] = [this.#move, this.#aim].map(rounded);
    this.send({ type: "pad", move, aim, down: [...this.#down] });
    this.#sentAt = performance.now();
    this.#tellIn(SPEAK_EVERY);
  }
}
