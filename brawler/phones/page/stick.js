// A stick whose middle is wherever the thumb came down.

export class Stick {
  constructor(element, x, y) {
    this.element = element;
    this.x = x;
    this.y = y;
    this.reach = element.offsetWidth * 0.38;
  }

  // Returns the tilt. Past its reach the middle is pulled along, so turning back is always short.
  dragTo(x, y) {
    const slack = Math.max(0, 1 - this.reach / Math.hypot(x - this.x, y - this.y));
    this.x += (x - this.x) * slack;
    this.y += (y - this.y) * slack;
    const { style, classList } = this.element;
    style.setProperty("--x", `${this.x}px`);
    style.setProperty("--y", `${this.y}px`);
    style.setProperty("--knob", `${x - this.x}px ${y - this.y}px`);
    classList.add("held");
    return [x - this.x, y - this.y].map((way) => Math.max(-1, Math.min(1, way / this.reach)));
  }

  letGo() {
    for (const name of ["--x", "--y", "--knob"]) this.element.style.removeProperty(name);
    this.element.classList.remove("held");
  }
}
