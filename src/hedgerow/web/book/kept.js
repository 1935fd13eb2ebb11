// The files that she has chosen. A state has only their ids, and the browser keeps the latest of
// them for a reload.

/**
 * @typedef {object} Found what was found in a file when it was chosen
 * @property {number[]} [pixels] of a picture for the front
 * @property {import("../paper/subject.js").Subject} [subject] of a picture that is an outline
 * @property {{rows: string[], greys: number[]}} [cutout] of a hero or a goal
 * @typedef {Found & {file: File}} Kept
 */

const MOST_BYTES = 300_000_000;

/** @type {Map<string, Kept>} */
const known = new Map();
let latest = 0;

/**
 * @param {File} chosen
 * @param {Found} found
 * @param {string[]} needed the ids of files that must not make way for it
 * @returns {Promise<string>} its id, which tells when it came and how large it is
 */
export async function keep(chosen, found, needed) {
  const [{ name, type }, bytes] = [chosen, await chosen.arrayBuffer()];
  latest = Math.max(latest + 1, Date.now());
  const id = `${latest}.${bytes.byteLength}`;
  known.set(id, { ...found, file: new File([bytes], name, { type }) });
  await stored("readwrite", (store) => {
    const ids = store.getAllKeys();
    ids.onsuccess = () => {
      let total = bytes.byteLength;
      for (const old of ids.result.map(String).reverse()) {
        total += Number(old.split(".")[1] ?? 0);
        if (total > MOST_BYTES && !needed.includes(old)) store.delete(old);
      }
    };
    return store.put({ ...found, bytes, name, type }, id);
  });
  return id;
}

/**
 * Nothing, if this browser lacks the file.
 * @param {string} [id]
 */
export async function kept(id = "") {
  const record = id && !known.has(id) && await stored("readonly", (store) => store.get(id));
  if (record) {
    const { bytes, name, type, ...found } = record;
    known.set(id, { ...found, file: new File([bytes], name, { type }) });
  }
  return known.get(id);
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
