// The one file's last script. It writes the page that the address asks for into the document, which
// is still being read, so that the page's styles and scripts load just as on the site.

import { addressOf, pageAt, textOf } from "./site.js";

const asked = new URLSearchParams(location.search).get("page");
const page = asked === "book" || asked === "play" ? asked : "mazes";
const markup = textOf(`${page}/index.html`)
  .replace(/"file:\/(.+?)"/g, (_, path) => `"${addressOf(path)}"`)
  .replace(/<a href="(\.\.\/|\w+\/)"/g, (_, path) => `<a href="${pageAt(path)}"`);

document.head.append(/** @type {Element} */ (document.getElementById("carried")));
for (const own of document.querySelectorAll("title, [name=viewport], #unopened")) own.remove();
document.write(markup);

// To name a font is to unpack it, so the headings' fonts wait until the engine has been started.
if (page === "mazes") {
  addEventListener("load", () => {
    const href = addressOf("paper/faces.css");
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
    );
  });
}
