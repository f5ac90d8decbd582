// Who the player is, how they are doing, and what only they may know. Names are only ever text.

import { buzz } from "./feedback.js";
import { showPicture } from "./pictures.js";

const find = (selector) => document.querySelector(selector);
const PIXELS_A_TILE = 24;
let lastTarget = null;

export function showHud({ player, fighter, note, start }) {
  document.body.classList.toggle("fighting", Boolean(fighter));
  find("#start").textContent = start;
  find("#note").textContent = fighter?.out && !fighter.secret ? "You are out" : note;
  if (player) showPlayer(player);
  showMeters(fighter);
  showTarget(fighter?.secret?.type === "target" ? fighter.secret.player : null);
  showCrowd(fighter?.secret?.type === "crowd" ? fighter.secret : null, player);
}

function showPlayer(player) {
  document.body.style.setProperty("--player", player.colour);
  find("#name").textContent = player.name;
  find("#class-name").textContent = player.class_name;
  find("#marker b").textContent = player.seat + 1;
  showPicture(find("#marker img"), player.marker);
  showPicture(find("#portrait"), player.portrait);
}

function showMeters(fighter) {
  const meters = fighter?.meters ?? {};
  for (const button of document.querySelectorAll("[data-meter]")) {
    button.style.setProperty("--fill", meters[button.dataset.meter] ?? 1);
  }
  if (!fighter) return;
  const shade = meters.health > 0.55 ? "good" : meters.health > 0.28 ? "gold" : "danger";
  find("#health").style.setProperty("--fill", meters.health);
  find("#health").style.setProperty("--health", `var(--${shade})`);
  find("#stars").textContent = fighter.stars;
  showPicture(find("#item"), fighter.item);
  find("#item").parentElement.classList.toggle("empty", !fighter.item);
}

function showTarget(target) {
  const card = find("#target");
  card.hidden = !target;
  if (target) {
    card.style.setProperty("--target", target.colour);
    card.querySelector("b").textContent = target.name;
    showPicture(card.querySelector("img"), target.portrait);
    if (target.seat !== lastTarget) buzz(80);
  }
  lastTarget = target?.seat;
}

function showCrowd(crowd, player) {
  find("#crowd").hidden = !crowd;
  if (!crowd) return;
  const canvas = find("#crowd canvas");
  [canvas.width, canvas.height] = crowd.size.map((tiles) => tiles * PIXELS_A_TILE);
  const pen = canvas.getContext("2d");
  const disc = ([x, y], radius, colour) => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  };
  pen.scale(PIXELS_A_TILE, PIXELS_A_TILE);
  pen.fillStyle = "#322a4a";
  pen.fillRect(0, 0, ...crowd.size);
  for (const area of crowd.areas) disc(area, area[2], "#f4c54255");
  for (const other of crowd.others) disc(other, 0.4, "#bdb3d1");
  disc(crowd.me, 1.15, "#fdf3d8");
  disc(crowd.me, 0.85, player.colour);
}
