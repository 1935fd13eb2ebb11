// The page's address holds the maze and its look, so that a reload, Back or a link brings both back.
// They stand after the #, which a browser does not send: #18x26/4821&title=Friday&name-line=1

let retry = 0;

/** @returns {{text: string, look: URLSearchParams}} */
export function read() {
  const [text, ...look] = location.hash.slice(1).split("&");
  return {
    // A plus sign joins exits, and is no space here.
    text: new URLSearchParams(`text=${text.replaceAll("+", "%2B")}`).get("text") ?? "",
    look: new URLSearchParams(look.join("&")),
  };
}

/**
 * @param {string} recipe
 * @param {URLSearchParams} look
 */
export function fragment(recipe, look) {
  return `#${[recipe, String(look)].filter(Boolean).join("&")}`;
}

/** @param {string} wanted a fragment */
export function write(wanted) {
  clearTimeout(retry);
  try {
    if (location.hash !== wanted) history.replaceState(history.state, "", wanted);
  } catch { // Safari refuses more than 100 changes in 10 seconds.
    retry = setTimeout(() => write(wanted), 1000);
  }
}
