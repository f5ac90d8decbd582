// The game's art. A view names a picture, which may come a moment later.

const sources = new Map();

export function showPicture(image, id) {
  if (image.dataset.picture === id) return;
  image.dataset.picture = id;
  if (sources.has(id)) image.src = sources.get(id);
  else image.removeAttribute("src");
}

export function takePicture({ id, png }) {
  sources.set(id, `data:image/png;base64,${png}`);
  for (const image of document.images) {
    if (image.dataset.picture === id) image.src = sources.get(id);
  }
}

export function makePicture(id) {
  const image = document.createElement("img");
  image.alt = "";
  showPicture(image, id);
  return image;
}
