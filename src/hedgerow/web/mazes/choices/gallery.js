// The gallery of all shapes, or of all pictures. A thumbnail is fetched when it comes near the screen.

import { addressOf } from "../../shared/site.js";
import { byId, element, input } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { capitalised, groups, matches } from "./catalogue.js";

const dialog = byId("gallery", HTMLDialogElement);

/**
 * @param {(name: string) => void} choose
 * @param {"shapes" | "pictures"} kind
 * @param {typeof shapeFace} faceOf gives what a tile shows
 */
export async function openGallery(choose, kind = "shapes", faceOf = shapeFace) {
  const key = kind === "shapes" ? "gallery" : "gallery.pictures";
  const search = input("search");
  const parts = (await groups(kind)).map((group) => {
    const tiles = group.shapes.map((shape) => tileFor(shape.name, faceOf(shape), choose));
    const [section, heading, grid] = ["section", "h3", "div"].map((tag) =>
      document.createElement(tag)
    );
    group.title ||= t(`gallery.${group.name}`);
    heading.textContent = capitalised(group.title);
    grid.append(...tiles);
    section.append(heading, grid);
    return { group, tiles, section };
  });
  function filter() {
    for (const { group, tiles, section } of parts) {
      tiles.forEach((tile, at) => tile.hidden = !matches(search.value, group.shapes[at], group));
      section.hidden = tiles.every((tile) => tile.hidden);
    }
    const isEmpty = parts.every(({ section }) => section.hidden);
    say(element("gallery-status"), isEmpty ? `${key}.none` : "");
  }
  Object.assign(search, { value: "", placeholder: t("gallery.search"), oninput: filter });
  say(element("gallery-title"), key);
  element("gallery-close").onclick = () => dialog.close();
  element("groups").replaceChildren(...parts.map(({ section }) => section));
  filter();
  dialog.showModal();
  dialog.scrollTop = 0;
  if (matchMedia("(pointer: fine)").matches) search.focus(); // A phone's keyboard would hide them.
}

/**
 * @param {import("./catalogue.js").Shape} shape
 * @returns {(Node | string)[]}
 */
function shapeFace(shape) {
  const image = Object.assign(new Image(64, 64), { loading: "lazy", alt: "" });
  image.src = addressOf(`mazes/tiles/shape/${shape.name}.svg`);
  return [image, capitalised(shape.words[0])];
}

/**
 * @param {string} name
 * @param {(Node | string)[]} face
 * @param {(name: string) => void} choose
 */
function tileFor(name, face, choose) {
  const tile = Object.assign(document.createElement("button"), { type: "button", value: name });
  tile.append(...face);
  tile.onclick = () => {
    dialog.close();
    choose(name);
  };
  return tile;
}
