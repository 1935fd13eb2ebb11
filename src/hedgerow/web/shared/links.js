// A link to the mazes page has a maze and its looks after the #: 18x26/4821&title=Friday&name-line=1

/**
 * @param {string} fragment
 * @returns {{text: string, parameters: URLSearchParams}}
 */
export function readLink(fragment) {
  const [text, ...rest] = fragment.split("&");
  return {
    // A plus sign joins exits, and is no space here.
    text: new URLSearchParams(`text=${text.replaceAll("+", "%2B")}`).get("text") ?? "",
    parameters: new URLSearchParams(rest.join("&")),
  };
}
