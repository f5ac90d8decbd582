// The switches that stay with the phone.

import { recall, remember } from "./storage.js";

export function offerSettings() {
  offerSwitch("left-handed", false, (on) => document.body.classList.toggle("left-handed", on));
  offerSwitch("buzz", true, () => {});
  const fullScreen = document.getElementById("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled; // An iPhone has none.
  fullScreen.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
}

function offerSwitch(name, usual, apply) {
  const button = document.getElementById(name);
  const isOn = () => (recall(name) ?? String(usual)) === "true";
  const show = () => {
    button.setAttribute("aria-pressed", isOn());
    apply(isOn());
  };
  button.addEventListener("click", () => {
    remember(name, String(!isOn()));
    show();
  });
  show();
}
