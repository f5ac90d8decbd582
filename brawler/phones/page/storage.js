// What the phone remembers. A browser may refuse storage, and then it lasts only until a reload.

const held = new Map();

export function recall(name) {
  try {
    return held.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name, text) {
  held.set(name, text);
  try {
    localStorage.setItem(name, text);
  } catch {
    // `held` has it.
  }
}

// By this the game knows the phone again. `randomUUID` needs https.
export function ownKey() {
  if (!/^[0-9a-f]{32}$/.test(recall("key"))) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    remember("key", Array.from(bytes, (it) => it.toString(16).padStart(2, "0")).join(""));
  }
  return recall("key");
}
