// What the phone does to be noticed.

import { recall } from "./storage.js";

const canBuzz = "vibrate" in navigator;

// An iPhone cannot buzz, so there the screen's edge glows instead.
export function buzz(milliseconds) {
  if (recall("buzz") === "false") return;
  if (canBuzz) navigator.vibrate(milliseconds);
  else document.getElementById("flash").animate({ opacity: [0.7, 0] }, 150 + milliseconds);
}

export function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 4000);
}
