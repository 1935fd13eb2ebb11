// Gives a sheet its QR code. The engine says what the code holds, and draws it.

/** Names that only this device or its own network knows. */
const PRIVATE_NAME = /^[^.:]*$|\.(localhost|local|lan|internal|home\.arpa)\.?$/;
/** The loopback's numbers, and those of private, shared and link-local networks. */
const PRIVATE_NUMBER = new RegExp(
  String.raw`^((0|10|127)\.\d+|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])` +
    String.raw`|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|^\[(::|f[cde])`,
);

/**
 * The page's address, or null if a stranger's phone could not open it.
 * @param {{protocol: string, hostname: string, origin: string, pathname: string}} place
 */
export function publicAddress({ protocol, hostname, origin, pathname }) {
  const isPrivate = PRIVATE_NAME.test(hostname) || PRIVATE_NUMBER.test(hostname);
  return /^https?:$/.test(protocol) && !isPrivate ? origin + pathname : null;
}

/**
 * A style with the modules of the code, or with none if the sheet gets no code.
 * @param {import("../shared/engine.js").Engine} engine
 * @param {string} recipe
 * @param {Record<string, unknown>} style
 */
export async function withCode(engine, recipe, style) {
  const linked = { ...style, qr_address: publicAddress(location) };
  /** @type {string} */
  const text = await engine.call("bridge.sheets", "code_text", recipe, linked);
  if (!text) return style;
  const { encode } = await import(new URL("../vendor/uqr.mjs", import.meta.url).href);
  /** @type {{data: boolean[][]}} */
  const { data } = encode(text, { ecc: "L", boostEcc: true, border: 0 });
  return { ...linked, code: data.map((row) => row.map(Number).join("")) };
}
