// The page's address holds the maze and its looks, so that a reload, Back or a link brings them.
// They stand after the #, which a browser does not send: #18x26/4821&title=Friday&name-line=1

let retry = 0;

/** @returns {{text: string, parameters: URLSearchParams}} */
export function read() {
  const [text, ...rest] = location.hash.slice(1).split("&");
  return {
    // A plus sign joins exits, and is no space here.
    text: new URLSearchParams(`text=${text.replaceAll("+", "%2B")}`).get("text") ?? "",
    parameters: new URLSearchParams(rest.join("&")),
  };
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
