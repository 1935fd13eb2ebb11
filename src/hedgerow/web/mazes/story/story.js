// The user's own hero and goal. The look of each is empty, a picture's name, or `OWN` for a file.

import { bringIntoView, byId, element, input, onClick } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { engine } from "../engine.js";

/** @typedef {(action: () => unknown) => void} Queue see `change` in sheet/shown.js */

const ROLES = ["hero", "goal"];
const OWN = "own"; // As in bridge/state.py.

/** @type {Map<string, import("../../paper/cutout.js").Picture>} The files that the engine has, by role. */
const files = new Map();

/**
 * @param {Queue} change
 * @param {() => unknown} redraw shows the maze again, within an action of that queue
 */
export function startStory(change, redraw) {
  for (const role of ROLES) {
    /** @param {() => string | Promise<string>} find gives the new look */
    const recast = (find) =>
      change(async () => {
        say(element(`${role}-error`), "");
        await setLook(role, await find());
        await redraw();
      });
    onClick(`${role}-choose`, () =>
      change(async () => {
        const { choosePicture } = await import("./art.js");
        await choosePicture((name) => recast(() => name));
      }));
    onClick(`${role}-own`, () => input(`${role}-file`).click());
    onClick(`${role}-clear`, () => {
      element(`${role}-choose`).focus();
      recast(() => "");
    });
    input(`${role}-file`).addEventListener("change", () => {
      const file = input(`${role}-file`).files?.[0];
      input(`${role}-file`).value = ""; // Choosing the same file again would go unnoticed.
      if (file) recast(() => takeFile(role, file, recast));
    });
  }
}

/**
 * @param {string} role
 * @param {File} file
 * @param {(find: () => Promise<string>) => void} recast
 * @returns {Promise<string>} the role's look, which stays as it was if the file cannot be used
 */
async function takeFile(role, file, recast) {
  const { readPicture, Shown } = await import("../../paper/cutout.js");
  const { inPieces } = await import("../../paper/dots.js");
  const picture = await readPicture(file);
  if (typeof picture === "string") {
    say(element(`${role}-error`), picture);
    return input(role).value;
  }
  let isWaiting = false;
  const send = async () => {
    isWaiting = false;
    const shown = new Shown(picture);
    /** @param {{greys: number[]}} question */
    engine.answers.inks = ({ greys }) => [shown.asJpeg(), shown.asJpeg(greys)].map(inPieces);
    await engine.call("bridge.story", "take_picture", role, shown.counts(), shown.rows);
    files.set(role, picture);
    return OWN;
  };
  if (picture.crop) {
    const { startCropping } = await import("./crop.js");
    startCropping(role, picture.image, picture.crop, () => {
      if (!isWaiting) recast(send);
      isWaiting = true;
    });
  }
  return send();
}

/**
 * Follows the looks that a link has set, and tells of those that this page cannot show.
 * @param {URLSearchParams} parameters
 */
export async function followStory(parameters) {
  for (const role of ROLES) {
    const look = input(role).value;
    const isKnown = look === OWN
      ? files.has(role)
      : !look || await (await import("./art.js")).isOffered(look);
    await setLook(role, isKnown ? look : "");
    say(element(`${role}-error`), isKnown ? "" : look === OWN ? "story.lost" : "story.unknown");
    if (!isKnown) bringIntoView(element(`${role}-error`));
  }
  if ([...ROLES, "line"].some((key) => parameters.get(key))) {
    element("story").setAttribute("open", "");
  }
}

/** Whether the sheet shows a file, which a link cannot hold. */
export function showsFile() {
  return ROLES.some((role) => input(role).value === OWN);
}

/**
 * @param {string} role
 * @param {string} look
 */
async function setLook(role, look) {
  const face = byId(`${role}-face`, HTMLCanvasElement);
  const file = look === OWN ? files.get(role) : undefined;
  face.getContext("2d")?.clearRect(0, 0, face.width, face.height);
  if (file) (await import("../../paper/cutout.js")).drawWhole(face, file.image);
  else if (look) await (await import("./art.js")).drawArt(face, look);
  input(role).value = look;
  face.hidden = Boolean(file?.crop);
  for (const part of ["crop", "zoom", "hint"]) element(`${role}-${part}`).hidden = !face.hidden;
  element(`${role}-clear`).hidden = !look;
}
