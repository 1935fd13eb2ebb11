// Gets the site's files that are loaded on demand, in a page or in a worker.

import { addressOf } from "./site.js";

/** A browser remembers a failed import, so the next is at another address. */
let failures = 0;

/** @param {string} path */
export async function fetchFile(path) {
  const response = await fetch(addressOf(path));
  if (!response.ok) throw new Error(`${path} could not be fetched: ${response.status}`);
  return response;
}

/** @param {string} path of a module that imports no other */
export function importFile(path) {
  return import(addressOf(path) + (failures ? `?${failures}` : "")).catch((error) => {
    failures++;
    throw error;
  });
}
