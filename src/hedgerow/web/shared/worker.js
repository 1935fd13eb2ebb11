// Runs the Python engine in MicroPython. A message names an engine function and its arguments.
// The function runs once, and says on its way what it needs: see engine/bridge/__init__.py.
//
// The worker's name tells the folder that has its modules.
// Those in engine.json are loaded at the start, and any others are in engine_rest.json.

import { fetchFile, importFile } from "./fetching.js";
import { install, lookUp, MOUNT } from "./modules.js";
import { addressOf } from "./site.js";

/** @type {{folder: string, call?: unknown[]}} */
const setting = JSON.parse(self.name);

// MicroPython writes JSON a character at a time. A value's "svgs" or "drawings" are long, so they
// follow it as they are, each after a character that XML and JSON forbid.
const BRIDGE = String.raw`
import gc, json

# By default it sweeps its whole heap after nearly every call, which takes some 30 ms.
gc.threshold(4 << 20)

def begin(request):
    global call
    module, name, arguments = json.loads(request)
    function = getattr(__import__("hedgerow.engine." + module, None, None, [name]), name)
    call = function(*arguments)
    return resume("null") if hasattr(call, "send") else reply("answer", call)

def resume(answer):
    try:
        wish = call.send(json.loads(answer)) if answer else call.throw(OSError())
    except StopIteration as end:
        return reply("answer", end.value)
    return reply("needs" if type(wish) is list else "question", wish)

def reply(kind, value):
    for key in ("svgs", "drawings"):
        if type(value) is dict and key in value:
            texts = value.pop(key)
            return "\x1e".join([json.dumps([kind, value, key])] + texts)
    return json.dumps([kind, value])
`;

/**
 * @param {string} name
 * @returns {Promise<Record<string, string>>} each file by its path, with a character for each byte
 */
const fetchBundle = async (name) => (await fetchFile(`${setting.folder}/${name}`)).json();

async function start() {
  const url = addressOf("vendor/micropython.wasm");
  // The runtime takes this response, and would itself ask only after its script had come.
  const wasmResponse = fetch(url);
  wasmResponse.catch(() => {}); // The runtime tells of it.
  Object.assign(globalThis, { wasmResponse });
  const [python, first] = await Promise.all([
    importFile("vendor/micropython.mjs").then(({ loadMicroPython }) => loadMicroPython({ url })),
    fetchBundle("engine.json"),
  ]);
  install(first);
  lend(python, "modules", lookUp);
  lend(python, "assets", (name) => openAsset(name, name.endsWith(".txt") ? plainText : jsonText));
  python.runPython(MOUNT + BRIDGE);
  const modules = Object.keys(first).map((path) =>
    path.split(".")[0].split("/").slice(2).join(".")
  );
  return { python, modules };
}

/** @type {unknown} The cause of an OSError that the engine has been given. */
let fault;

/**
 * Makes a function the `call` of a Python module. An exception must not pass through MicroPython,
 * so the engine gets None, and the page gets the exception.
 * @param {{registerJsModule(name: string, module: object): void}} python
 * @param {string} name
 * @param {(request: string) => string} answer
 */
function lend(python, name, answer) {
  python.registerJsModule(name, {
    call(/** @type {string} */ request) {
      try {
        return answer(request);
      } catch (error) {
        fault = error;
        return null;
      }
    },
  });
}

const started = start();
/** @type {Map<string, ArrayBuffer>} The files of vendor/ that have come, and any that were lent. */
const assets = new Map();
/** @type {Promise<void> | undefined} The rest of the modules, which may be on their way unasked. */
let rest;
let hasHarfBuzz = false;

/**
 * Nothing is kept of a fetch that fails, so a later call asks for it afresh.
 * @param {string} need
 */
async function meet(need) {
  const { python } = await started;
  if (need === "modules") {
    await (rest ??= fetchBundle("engine_rest.json").then(install).catch((error) => {
      rest = undefined;
      throw error;
    }));
  } else if (need === "harfbuzz") {
    if (hasHarfBuzz) return;
    const [{ shaper }, harfbuzz] = await Promise.all(
      ["paper/shaper.js", "vendor/harfbuzz.mjs"].map(importFile),
    );
    await harfbuzz.start({ locateFile: () => addressOf("vendor/harfbuzz.wasm") });
    lend(python, "shaper", shaper(harfbuzz, openAsset));
    hasHarfBuzz = true;
  } else if (!assets.has(need)) {
    assets.set(need, await (await fetchFile(`vendor/${need}`)).arrayBuffer());
  }
}

/**
 * An asset that was not named is waited for here. One that does not open is not kept, since a
 * network may answer with a page of its own.
 * @template T
 * @param {string} name
 * @param {(bytes: ArrayBuffer) => T} open
 */
function openAsset(name, open) {
  const bytes = assets.get(name) ?? waitFor(name);
  assets.delete(name);
  const opened = open(bytes);
  assets.set(name, bytes);
  return opened;
}

/**
 * @param {string} name
 * @returns {ArrayBuffer}
 */
function waitFor(name) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(`vendor/${name}`), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${name} could not be fetched: ${request.status}`);
  return request.response;
}

/** @param {ArrayBuffer} bytes */
function plainText(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text.trimStart().startsWith("<")) throw new Error("A text came as a web page.");
  return text;
}

/** @param {ArrayBuffer} bytes */
function jsonText(bytes) {
  const text = new TextDecoder().decode(bytes);
  JSON.parse(text);
  return text;
}

/** @type {(answer: string) => void} Takes the page's answer to a call's question: JSON, or nothing. */
let takeAnswer;

/**
 * @param {number} id
 * @param {string} request
 * @returns {Promise<unknown>}
 */
async function run(id, request) {
  const { python, modules } = await started;
  fault = undefined;
  if (!modules.includes(JSON.parse(request)[0])) await meet("modules");
  let [kind, value] = readReply(python.globals.get("begin")(request));
  while (kind !== "answer") {
    let answer = "null";
    if (kind === "needs") {
      await Promise.all([...new Set(/** @type {string[]} */ (value))].map(meet)).catch((error) => {
        [fault, answer] = [error, ""];
      });
    } else {
      self.postMessage({ id, question: value });
      answer = await new Promise((resolve) => takeAnswer = resolve);
      if (!answer) fault = new Error("The page could not answer the engine.");
    }
    [kind, value] = readReply(python.globals.get("resume")(answer));
    fault = undefined;
  }
  return value;
}

/**
 * @param {string} text
 * @returns {["needs" | "question" | "answer", unknown]}
 */
function readReply(text) {
  const [json, ...texts] = text.split("\x1e");
  const [kind, value, long] = JSON.parse(json);
  if (long) value[long] = long === "svgs" ? texts : texts.map((one) => JSON.parse(one));
  return [kind, value];
}

/**
 * Calls are answered in order, though one may have to wait for what it needs. The worker's name may
 * be a first call, which gets no answer: Chromium holds messages back while the page is loading.
 * @type {Promise<unknown>}
 */
let queue = setting.call ? run(0, JSON.stringify(setting.call)).catch(() => {}) : Promise.resolve();

// An empty message asks for the rest of the modules ahead of need.
self.onmessage = ({ data: { id, request, answer, asset, bytes } }) => {
  if (asset) return assets.set(asset, bytes);
  if (answer !== undefined) return takeAnswer(answer);
  if (!request) return meet("modules").catch(() => {});
  queue = queue.then(() => run(id, request)).then(
    (answer) => self.postMessage({ id, answer }),
    (thrown) => {
      const error = fault ?? thrown;
      self.postMessage({ id, error: String(error), isPython: Boolean(error?.type) });
    },
  );
};
