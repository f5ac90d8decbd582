// Which sheet lies over the gamepad, and what its forms send.

import { showCards } from "./cards.js";
import { makePicture } from "./pictures.js";
import { recall, remember } from "./storage.js";

const find = (selector) => document.querySelector(selector);
const onClick = (selector, act) => find(selector).addEventListener("click", act);

export class Sheets {
  #view = {};
  #inSettings = false;
  #cardsPutAway = false;

  constructor(connection, gamepad, thumbs) {
    this.connection = connection;
    this.thumbs = thumbs;
    find("#joining input").value = recall("name") ?? "";
    onSubmit("#joining", (name) => this.#sendName("join", name));
    onSubmit("#typing", (name) => connection.send({ type: "name", name }));
    onSubmit("#settings", (name) => {
      this.#sendName("name", name);
      this.#setSettings(false);
    });
    onSubmit("#code", (typed) => {
      history.replaceState(null, "", `#${typed.replace(/[^a-z0-9]/gi, "")}`);
      connection.open();
    });
    onClick("#retry", () => connection.open());
    onClick("#confirm", () => gamepad.tap("south"));
    onClick("#cancel", () => gamepad.tap("east"));
    onClick("#open-settings", () => this.#setSettings(true));
    onClick("#close-settings", () => this.#setSettings(false));
    onClick("#open-cards", () => this.#putCardsAway(false));
    onClick("#close-cards", () => this.#putCardsAway(true));
  }

  show(view) {
    const sheet = view.sheet;
    const isNew = sheet?.type !== this.#view.sheet?.type;
    if (view.fighter && !this.#view.fighter) this.#inSettings = false;
    if (isNew) this.#cardsPutAway = false;
    this.#view = view;
    if (sheet?.type === "cards") {
      showCards(sheet, (card) => this.connection.send({ type: "choose", card }));
    } else if (sheet?.type === "joining") {
      find("#vacancies").replaceChildren(...sheet.vacancies.map((it) => this.#vacancy(it)));
      find("#parade").replaceChildren(...sheet.parade.map(makePicture));
    } else if (sheet?.type === "typing" && isNew) {
      find("#typing h2").textContent = sheet.title;
      find("#typing input").value = "";
    }
    const hasCards = sheet?.type === "cards";
    const wanted = hasCards && this.#cardsPutAway ? "" : sheet?.type;
    document.body.classList.toggle("has-cards", hasCards && this.#cardsPutAway);
    find("#open-cards").hidden = !(hasCards && this.#cardsPutAway);
    find("#settings form").hidden = !view.may_rename;
    this.#raise(this.#inSettings && view.player ? "settings" : (wanted ?? ""));
  }

  wait(words, mayRetry = false) {
    find("#waiting p").textContent = words;
    find("#retry").hidden = !mayRetry;
    this.#raise("waiting");
  }

  askForCode(words) {
    find("#code p").textContent = words;
    this.#raise("code");
  }

  #raise(name) {
    if (name === document.body.dataset.sheet) return;
    if (name) this.thumbs.letGo();
    document.activeElement?.blur();
    document.body.dataset.sheet = name;
  }

  #setSettings(open) {
    this.#inSettings = open;
    this.show(this.#view);
  }

  #putCardsAway(away) {
    this.#cardsPutAway = away;
    this.show(this.#view);
  }

  #sendName(type, name) {
    remember("name", name);
    find("#joining input").value = name;
    this.connection.send({ type, name });
  }

  #vacancy({ seat, name, colour, portrait }) {
    const button = document.createElement("button");
    button.style.borderColor = colour;
    button.append(makePicture(portrait), `Go on as ${name}`);
    button.addEventListener("click", () => this.connection.send({ type: "join", seat }));
    return button;
  }
}

function onSubmit(sheet, take) {
  find(`${sheet} form`).addEventListener("submit", (event) => {
    event.preventDefault();
    // Half of an emoji, left by the field's limit, is not text that the game could read.
    take(find(`${sheet} input`).value.replace(/\p{Surrogate}/gu, ""));
  });
}
