// A state as what follows the # of an address: the spec in JSON, with the rest of her work under
// "page". Each list of mazes stands there as its number, and all of them follow, deflated.

import { merged } from "./chapters.js";
import { numbered } from "./edits.js";

/** @typedef {import("./edits.js").State} State */

const CAN_DEFLATE = "CompressionStream" in globalThis; // Safari before 16.4 cannot.

/** @param {State} state */
export async function addressOf({ spec, other, aside = {}, files = {} }) {
  const some = (/** @type {object} */ values) => Object.keys(values).length ? values : undefined;
  const page = some(merged({}, { other, aside: some(aside), files: some(files) }));
  /** @type {unknown[]} */
  const lists = [];
  const text = JSON.stringify(
    { ...spec, page },
    (key, value) => key === "mazes" && CAN_DEFLATE ? lists.push(value) - 1 : value,
  );
  if (!lists.length) return text;
  const stream = new Blob([JSON.stringify(lists)]).stream();
  const bytes = await new Response(stream.pipeThrough(new CompressionStream("deflate")))
    .arrayBuffer();
  const letters = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return text + btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} address
 * @returns {Promise<State | string>} or the key of the text that tells why it cannot be read
 */
export async function stateAt(address) {
  const end = address.lastIndexOf("}") + 1;
  const packed = address.slice(end).replaceAll("-", "+").replaceAll("_", "/");
  if (end && packed && !CAN_DEFLATE) return "address.browser";
  try {
    const stream = new Blob([Uint8Array.from(atob(packed), (one) => one.charCodeAt(0))]).stream();
    const lists = packed &&
      await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).json();
    const { page, ...spec } = JSON.parse(address.slice(0, end), (key, value) => {
      if (key !== "mazes" || typeof value !== "number") return value;
      return Array.from(lists[value]); // It throws if the list is missing.
    });
    if (!Object.keys(spec).length) return "address.damaged";
    const { other, aside } = page ?? {};
    return {
      spec: numbered(spec),
      isRaw: !packed,
      other,
      aside,
      files: filesIn(page, [spec, other]),
    };
  } catch {
    return "address.damaged";
  }
}

/**
 * Before version 2, the front's picture was the only file.
 * @param {{files?: State["files"], picture?: string} | undefined} page
 * @param {(State["spec"] | undefined)[]} specs
 */
function filesIn(page, specs) {
  const name = specs.find((one) => one?.cover_picture)?.cover_picture;
  return page?.files ?? (name && page?.picture ? { [`cover_picture:${name}`]: page.picture } : {});
}
