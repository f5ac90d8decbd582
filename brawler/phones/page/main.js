// Joins the parts. phones/messages.py has the messages.

import { Connection } from "./connection.js";
import { buzz, notify } from "./feedback.js";
import { Gamepad } from "./gamepad.js";
import { showHud } from "./hud.js";
import { takePicture } from "./pictures.js";
import { offerSettings } from "./settings.js";
import { Sheets } from "./sheets.js";
import { Thumbs } from "./thumbs.js";

const connection = new Connection(hear, () => {
  sheets.wait("Finding the game… Is it still on, and is this phone on its Wi-Fi?");
});
const gamepad = new Gamepad((message) => connection.send(message));
const thumbs = new Thumbs(document.getElementById("pad"), gamepad);
const sheets = new Sheets(connection, gamepad, thumbs);

function hear(message) {
  if (message.type === "view") {
    thumbs.fighting = Boolean(message.fighter);
    thumbs.slings = thumbs.fighting && !message.fighter.draws;
    showHud(message);
    sheets.show(message);
  } else if (message.type === "picture") {
    takePicture(message);
  } else if (message.type === "buzz") {
    buzz(message.milliseconds);
  } else if (message.type === "notice") {
    notify(message.text);
  } else if (message.type === "goodbye") {
    leave(message.reason);
  }
}

// For any other reason, the page keeps trying.
function leave(reason) {
  const asks = {
    wrong_code: location.hash
      ? "That is not the code now. Scan it again, or type it."
      : "Type the code that the big screen shows under Phones.",
    removed: "The host has changed the code. Scan it again, or type it.",
  };
  const waits = {
    replaced: "This gamepad is open in another tab.",
    full: "Too many phones are connected.",
  };
  if (reason in asks || reason in waits) connection.stayAway();
  if (reason in asks) sheets.askForCode(asks[reason]);
  if (reason in waits) sheets.wait(waits[reason], true);
}

// iOS ignores the viewport's `maximum-scale`, and announces a pinch with `gesturestart`.
for (const name of ["gesturestart", "contextmenu"]) {
  document.addEventListener(name, (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}
offerSettings();
connection.open();
