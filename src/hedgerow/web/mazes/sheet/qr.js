// Gives a sheet its QR code. The engine says what the code holds, and draws it.

/**
 * A style with the modules of the code, which has none if the recipe is too long for one.
 * @param {import("../../shared/engine.js").Engine} engine
 * @param {string} recipe
 * @param {Record<string, unknown>} style
 */
export async function withCode(engine, recipe, style) {
  const here = location.origin + location.pathname;
  /** @type {{text: string, address: string | null}} */
  const { text, address } = await engine.call("bridge.sheets", "code_text", recipe, style, here);
  if (!text) return { ...style, code: [] };
  const { encode } = await import(new URL("../../vendor/uqr.mjs", import.meta.url).href);
  /** @type {{data: boolean[][]}} */
  const { data } = encode(text, { ecc: "L", boostEcc: true, border: 0 });
  return { ...style, qr_address: address, code: data.map((row) => row.map(Number).join("")) };
}
