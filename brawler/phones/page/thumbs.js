// Gives each touch one job when it lands: the stick, a button, or aiming.

import { Stick } from "./stick.js";

const THROW = "east";
// How far from a button's middle a touch still counts, in its widths. Nobody looks down to press.
const NEAR = 0.68;
// Pixels that a thumb may roll before it is aiming.
const DRAG = 20;
// Milliseconds for which Throw waits for a drag, and for which an aim outlasts its thumb.
const SLING_WAITS = 140;
const AIM_LINGERS = 180;

export class Thumbs {
  #touches = new Map();
  #aimEnds = 0;
  fighting = false;
  // Whether Throw leaves when the thumb lets go, so that the first star can be aimed too.
  slings = false;

  constructor(element, gamepad) {
    this.element = element;
    this.gamepad = gamepad;
    element.addEventListener("pointerdown", (event) => this.#land(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointerup", (event) => this.#lift(event.pointerId, true));
    element.addEventListener("pointercancel", (event) => this.#lift(event.pointerId, false));
    // Or iOS shows its magnifier after a double tap.
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    window.addEventListener("blur", () => this.letGo());
  }

  letGo() {
    for (const id of this.#touches.keys()) this.#lift(id, false);
  }

  #land({ pointerId, clientX: x, clientY: y }) {
    this.#lift(pointerId, false);
    this.element.setPointerCapture(pointerId);
    const touch = { x, y, button: this.#buttonAt(x, y) };
    const mirrored = document.body.classList.contains("left-handed");
    if (touch.button) {
      this.#push(touch);
    } else if (x < window.innerWidth / 2 !== mirrored) {
      if (this.#any((it) => it.stick)) return;
      touch.stick = new Stick(document.getElementById("stick"), x, y);
      touch.stick.dragTo(x, y);
    }
    this.#touches.set(pointerId, touch);
  }

  #push(touch) {
    const name = touch.button.dataset.button;
    touch.button.classList.add("held");
    touch.slung = name === THROW && this.slings;
    if (!touch.slung) {
      this.gamepad.press(name);
      return;
    }
    touch.timer = setTimeout(() => {
      touch.slung = false;
      this.gamepad.press(name);
    }, SLING_WAITS);
  }

  #drag({ pointerId, clientX: x, clientY: y }) {
    const touch = this.#touches.get(pointerId);
    if (touch?.stick) {
      this.gamepad.move = touch.stick.dragTo(x, y);
      return;
    }
    const isFar = touch && Math.hypot(x - touch.x, y - touch.y) > DRAG;
    if (isFar && this.fighting && !this.#any((it) => it.aim)) {
      clearTimeout(touch.timer);
      clearTimeout(this.#aimEnds);
      touch.aim = new Stick(document.getElementById("aim"), touch.x, touch.y);
    }
    if (touch?.aim) {
      const tilt = touch.aim.dragTo(x, y);
      const length = Math.hypot(...tilt);
      if (length > 0.2) this.gamepad.aim = tilt.map((axis) => axis / length);
    }
  }

  #lift(id, onPurpose) {
    const touch = this.#touches.get(id);
    if (!this.#touches.delete(id)) return;
    clearTimeout(touch.timer);
    if (touch.button && !this.#any((it) => it.button === touch.button)) {
      touch.button.classList.remove("held");
      if (touch.slung && onPurpose) this.gamepad.press(THROW);
      this.gamepad.release(touch.button.dataset.button);
    }
    if (touch.stick) {
      touch.stick.letGo();
      this.gamepad.move = [0, 0];
    }
    if (touch.aim) {
      touch.aim.letGo();
      this.#aimEnds = setTimeout(() => {
        this.gamepad.aim = [0, 0];
      }, AIM_LINGERS);
    }
  }

  #any(test) {
    return [...this.#touches.values()].some(test);
  }

  #buttonAt(x, y) {
    let nearest = null;
    let least = NEAR;
    for (const button of this.element.querySelectorAll("[data-button]")) {
      const { left, top, width, height } = button.getBoundingClientRect();
      const away = Math.hypot((x - left) / width - 0.5, (y - top) / height - 0.5);
      if (away < least) [nearest, least] = [button, away];
    }
    return nearest;
  }
}
