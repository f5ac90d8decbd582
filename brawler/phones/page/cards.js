// A choice by touch: a class, or a charm.

import { makePicture } from "./pictures.js";

const FEW = 4;
const sheet = document.getElementById("cards");
const list = sheet.querySelector(".list");
let listed = "";

export function showCards({ title, cards, chosen, confirm }, choose) {
  // Only when they differ, or a card would be replaced under the thumb.
  if (listed !== JSON.stringify(cards)) {
    listed = JSON.stringify(cards);
    list.replaceChildren(...cards.map((card) => makeCard(card, choose)));
  }
  for (const button of list.children) {
    button.setAttribute("aria-pressed", button.value === chosen);
  }
  const picked = cards.find((card) => card.id === chosen);
  sheet.classList.toggle("few", cards.length <= FEW);
  sheet.querySelector("h2").textContent = title;
  sheet.querySelector(".about b").textContent = picked?.name;
  sheet.querySelector(".about span").textContent = picked?.about;
  document.getElementById("confirm").textContent = confirm;
  document.getElementById("confirm").hidden = !confirm;
}

function makeCard(card, choose) {
  const [button, name, about] = ["button", "b", "span"].map((tag) => document.createElement(tag));
  name.textContent = card.name;
  about.textContent = card.about;
  button.value = card.id;
  button.append(makePicture(card.picture), name, about);
  button.addEventListener("click", () => choose(card.id));
  return button;
}
