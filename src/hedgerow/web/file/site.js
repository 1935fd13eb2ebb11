// Takes the place of shared/site.js in the one file. A file of the site is unpacked when it is first
// asked for, and gets an address. Its pages are told apart by the query: ?page=book.

import { inflateSync } from "fflate";

/**
 * @type {{release: string, files: Record<string, string>, addresses?: Record<string, string>,
 *   worker?: string}} One for all the scripts of a page, which has it in an element, or of a worker.
 */
const carried = Reflect.get(globalThis, "hedgerow") ??
  JSON.parse(document.getElementById("carried")?.textContent ?? "");
Reflect.set(globalThis, "hedgerow", carried);
const addresses = carried.addresses ??= {};

/** @type {Record<string, string>} Those that a browser insists on. */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  mjs: "text/javascript",
  svg: "image/svg+xml",
  txt: "text/plain;charset=utf-8",
  wasm: "application/wasm",
};

export const RELEASE = carried.release;
export const IS_FILE = true;

/**
 * @param {string} path of a file. One that is not here gets an address that cannot be fetched
 * @returns {string}
 */
export function addressOf(path) {
  if (!Object.hasOwn(carried.files, path)) return "blob:missing";
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)];
  // WebKit lets the worker of a file fetch no blob, not even its own.
  if (!globalThis.document) return `data:${type ?? ""};base64,${base64Of(bytesOf(path))}`;
  return addresses[path] ??= blobOf([type === TYPES.css ? styles(path) : bytesOf(path)], type);
}

/** @param {string} path */
export const textOf = (path) => new TextDecoder().decode(bytesOf(path));

/**
 * @param {string} folder
 * @param {unknown[]} [call]
 */
export function startWorker(folder, call) {
  // Its own copy of the table lets a worker unpack a file in the middle of a call.
  const table = document.getElementById("carried")?.textContent ?? "";
  const script = ["self.hedgerow=", table, ";", bytesOf("shared/worker.js")];
  carried.worker ??= blobOf(script, TYPES.js);
  return new Worker(carried.worker, { name: JSON.stringify({ folder, call }) });
}

/** @param {string} path from one page of the site to another */
export const pageAt = (path) => `?page=${path.match(/\w+/) ?? "mazes"}`;

/** @param {string} path */
function bytesOf(path) {
  const text = atob(carried.files[path]);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return inflateSync(bytes);
}

/** @param {Uint8Array} bytes */
function base64Of(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}

/** @param {string} path of a style sheet, whose own addresses are relative to it */
function styles(path) {
  return textOf(path).replace(/url\("?([\w./-]+)"?\)/g, (_, target) => {
    return `url("${addressOf(new URL(target, `file:///${path}`).pathname.slice(1))}")`;
  });
}

/**
 * @param {BlobPart[]} parts
 * @param {string} type
 */
function blobOf(parts, type) {
  return URL.createObjectURL(new Blob(parts, { type }));
}
