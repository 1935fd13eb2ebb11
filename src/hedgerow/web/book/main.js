// The book page: connects its controls, and shows the first book.

import { element, input, onClick, onSubmit, randomBetween } from "../shared/dom.js";
import { startLanguage, withLanguage } from "../shared/language.js";
import { startDelivery } from "./delivery.js";
import { refresh, turn } from "./desk.js";
import { startFiles } from "./files.js";
import * as form from "./spec.js";

let typing = 0;
let hadOurTitle = false;

function linkMazes() {
  element("mazes").setAttribute("href", withLanguage("../"));
}

element("page-language").addEventListener("change", () => hadOurTitle = form.hasOurTitle());
startLanguage(() => {
  form.followLanguage(hadOurTitle);
  linkMazes();
  refresh();
});
linkMazes();
form.startSpec(() => {
  element("spread").setAttribute("aria-busy", "true");
  clearTimeout(typing);
  typing = setTimeout(refresh, 250);
});
startDelivery();
startFiles();
onSubmit("choices", refresh);
onClick("before", () => turn(-1));
onClick("after", () => turn(1));
input("place").addEventListener("input", refresh);
onClick("another", () => {
  form.set("sheet", randomBetween(100_000, 999_999));
  refresh();
});
addEventListener("hashchange", () => location.reload());
refresh();
