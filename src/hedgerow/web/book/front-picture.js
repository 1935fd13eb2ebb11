// The publisher's own picture for the cover. The state has only its id, and the browser keeps the
// last few files, for a reload. The engine is told only its size, and leaves a mark.

import { loaded, openImage, Unusable, whiteCanvas } from "../paper/images.js";

/** @typedef {{file: File, pixels: number[]}} FrontPicture */

const MARK = String(document.body.dataset.front_picture);
const MOST_KEPT = 5;
// A picture keeps up to 400 dpi. On the largest trim, an iPhone allows no larger canvas.
const MOST_SHARE = 4 / 3;
const DRAWN_SIDE = 5000; // A drawing has any number of pixels, and counts as having so many.

/** @type {Map<string, FrontPicture>} */
const known = new Map();

/**
 * @param {File} chosen
 * @returns {Promise<string>} its id
 * @throws {Unusable}
 */
export async function take(chosen) {
  const { name, type } = chosen;
  const own = await openImage(chosen).then(({ width, height }) => [width, height]);
  if (!own[0]) throw new Unusable("unreadable");
  const zoom = type === "image/svg+xml" ? DRAWN_SIDE / Math.min(...own) : 1;
  const [bytes, pixels] = [await chosen.arrayBuffer(), own.map((side) => Math.round(side * zoom))];
  const id = String(Date.now());
  known.set(id, { file: new File([bytes], name, { type }), pixels });
  await stored("readwrite", (store) => {
    const ids = store.getAllKeys();
    ids.onsuccess = () => ids.result.slice(0, 1 - MOST_KEPT).forEach((old) => store.delete(old));
    return store.put({ bytes, name, type, pixels }, id);
  });
  return id;
}

/**
 * The picture of the book on screen, if it has one and this browser has its file.
 * @param {import("./edits.js").State} state
 */
export async function pictureOf({ spec, picture: id }) {
  if (!spec.cover_picture || !id) return undefined;
  const kept = !known.has(id) && await stored("readonly", (store) => store.get(id));
  if (kept) known.set(id, { file: new File([kept.bytes], kept.name, kept), pixels: kept.pixels });
  return known.get(id);
}

/** The middle of a picture, cut to the shape of a front. */
export class Front {
  /**
   * @param {FrontPicture} picture
   * @param {number[]} needed the pixels of the front at 300 dpi
   */
  constructor(picture, needed) {
    this.picture = picture;
    this.share = Math.min(...needed.map((side, at) => picture.pixels[at] / side));
    this.pixels = needed.map((side) => Math.round(side * Math.min(this.share, MOST_SHARE)) || 1);
  }

  /**
   * The browser applies the picture's colour profile as it draws, so the result is in sRGB.
   * @param {string} text an SVG, or a PDF's operators
   * @param {number} [most] the most pixels, as a share of those of 300 dpi
   */
  async putInto(text, most = MOST_SHARE) {
    const kept = Math.min(this.share, MOST_SHARE);
    const [width, height] = this.pixels.map((side) => Math.ceil(side * Math.min(most / kept, 1)));
    const [wide, high] = this.picture.pixels;
    const zoom = Math.max(width / wide, height / high);
    const [left, top] = [width - wide * zoom, height - high * zoom].map((by) => Math.round(by / 2));
    const context = whiteCanvas(width, height);
    context.drawImage(await loaded(this.picture.file), left, top, wide * zoom, high * zoom);
    return text.replace(MARK, context.canvas.toDataURL("image/jpeg", 0.93));
  }
}

/**
 * The result of one request to the store, or nothing if the browser keeps no files.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
async function stored(mode, ask) {
  try {
    const opening = indexedDB.open("hedgerow.book");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    await new Promise((done, fail) => Object.assign(opening, { onsuccess: done, onerror: fail }));
    const transaction = opening.result.transaction("pictures", mode);
    const request = ask(transaction.objectStore("pictures"));
    opening.result.close(); // It waits for the transaction.
    await new Promise((done, fail) =>
      Object.assign(transaction, { oncomplete: done, onabort: fail })
    );
    return request.result;
  } catch {
    return undefined;
  }
}
