// The socket to the game. It comes back by itself after a lock or a change of network.

import { ownKey } from "./storage.js";

const RETRY_AFTER = 700;
// The game speaks every second. A socket on a network that has gone never says that it is closed.
const DEAD_AFTER = 3000;

export class Connection {
  #socket = null;
  #timer = 0;
  #wanted = true;

  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    document.addEventListener("visibilitychange", () => this.#connect());
    window.addEventListener("online", () => this.#connect());
    window.addEventListener("hashchange", () => this.open());
  }

  open() {
    this.#wanted = true;
    this.#connect();
  }

  // Until `open`.
  stayAway() {
    this.#wanted = false;
    this.#drop();
  }

  // Nothing is kept for later: a press that came late would be a surprise.
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  #connect() {
    this.#drop();
    if (!this.#wanted || document.hidden) return;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    const code = location.hash.slice(1, 65).toUpperCase();
    socket.onopen = () => this.send({ type: "hello", code, key: ownKey() });
    socket.onclose = () => this.#retry();
    socket.onmessage = (event) => {
      this.#watch();
      this.onMessage(JSON.parse(event.data));
    };
    this.#socket = socket;
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), DEAD_AFTER);
  }

  #retry() {
    this.#drop();
    this.#timer = setTimeout(() => this.#connect(), RETRY_AFTER);
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.onLost();
  }
}
