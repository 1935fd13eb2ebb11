// The gallery of all shapes. A thumbnail is fetched when it comes near the screen.

import { byId, element, input } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { capitalised, groups, matches } from "./catalogue.js";

const dialog = byId("gallery", HTMLDialogElement);

/** @param {(name: string) => void} choose */
export async function openGallery(choose) {
  const search = input("search");
  const parts = (await groups()).map((group) => {
    const tiles = group.shapes.map((shape) => tileFor(shape, choose));
    const [section, heading, grid] = ["section", "h3", "div"].map((tag) =>
      document.createElement(tag)
    );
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
    say(element("gallery-status"), isEmpty ? "gallery.none" : "");
  }
  Object.assign(search, { value: "", placeholder: t("gallery.search"), oninput: filter });
  element("gallery-close").onclick = () => dialog.close();
  element("groups").replaceChildren(...parts.map(({ section }) => section));
  filter();
  dialog.showModal();
  if (matchMedia("(pointer: fine)").matches) search.focus(); // A phone's keyboard would hide them.
}

/**
 * @param {import("./catalogue.js").Shape} shape
 * @param {(name: string) => void} choose
 */
function tileFor(shape, choose) {
  const image = Object.assign(new Image(64, 64), { loading: "lazy", alt: "" });
  image.src = new URL(`../tiles/shape/${shape.name}.svg`, import.meta.url).href;
  const tile = Object.assign(document.createElement("button"), {
    type: "button",
    value: shape.name,
  });
  tile.append(image, capitalised(shape.words[0]));
  tile.onclick = () => {
    dialog.close();
    choose(shape.name);
  };
  return tile;
}
