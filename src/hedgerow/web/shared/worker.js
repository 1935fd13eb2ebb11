// Runs the Python engine in MicroPython. A message names an engine function and its arguments.
//
// The site's builder puts a copy of this file into each page's folder, beside that page's modules.
// Those in engine.json are loaded at the start. A call that imports any other is made again once
// engine_rest.json has come, so a function must change nothing that matters before its imports.
// So is a call that reads an asset, once that has come.

// MicroPython writes JSON a character at a time. An answer's "svgs" are long, so they follow it as
// they are, each after a character that XML forbids.
const BRIDGE = String.raw`
import json

def call(request):
    module, name, arguments = json.loads(request)
    function = getattr(__import__("hedgerow.engine." + module, None, None, [name]), name)
    answer = function(*arguments)
    svgs = answer.pop("svgs", []) if type(answer) is dict else []
    return "\x1e".join([json.dumps(answer)] + svgs)
`;

/** @typedef {Record<string, string>} Bundle each file by its path, with a character for each byte */

/**
 * @param {string} name
 * @returns {Promise<Bundle>}
 */
async function fetchBundle(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
  return response.json();
}

async function start() {
  const runtime = new URL("../vendor/micropython.mjs", import.meta.url).href;
  const [python, first] = await Promise.all([
    import(runtime).then(({ loadMicroPython }) => loadMicroPython()),
    fetchBundle("engine.json"),
  ]);

  /** @param {Bundle} bundle */
  function install(bundle) {
    const folders = Object.keys(bundle).map((path) => path.slice(0, path.lastIndexOf("/")));
    for (const folder of new Set(folders)) python.FS.mkdirTree(`/lib/${folder}`);
    for (const [path, content] of Object.entries(bundle)) {
      const bytes = new Uint8Array(content.length);
      for (let at = 0; at < bytes.length; at++) bytes[at] = content.charCodeAt(at);
      python.FS.writeFile(`/lib/${path}`, bytes);
    }
  }

  install(first);
  python.runPython(BRIDGE);
  return {
    python,
    install,
    call: /** @type {(request: string) => string} */ (python.globals.get("call")),
  };
}

const started = start();
/** @type {Promise<void> | undefined} */
let rest;

/** A fetch that fails is forgotten, so that the next call to need it tries again. */
function loadRest() {
  return rest ??= fetchBundle("engine_rest.json")
    .then(async (bundle) => (await started).install(bundle))
    .catch((error) => {
      rest = undefined;
      throw error;
    });
}

/** A failed import is remembered, so the next try is at another address. */
let failures = 0;

/** @param {string} name */
async function fetchAsset(name) {
  if (name.endsWith(".json")) return fetchBundle(`../vendor/${name}`);
  const shaper = await import(`../paper/shaper.js?${failures}`).catch((error) => {
    failures++;
    throw error;
  });
  return shaper.load(name, (await started).python);
}

/**
 * @param {string} request
 * @param {string[]} fetched what has come for this call, so that nothing is fetched without end
 * @returns {Promise<unknown>}
 */
async function answerTo(request, fetched = []) {
  const { call, install } = await started;
  let text;
  try {
    text = call(request);
  } catch (error) {
    const asset = /^MissingAsset: (.+)/m.exec(String(error))?.[1];
    const lack = asset ?? Reflect.get(Object(error), "type");
    if (fetched.includes(lack) || !(asset || lack === "ImportError")) throw error;
    if (asset) {
      const content = JSON.stringify(await fetchAsset(asset));
      install({ [`hedgerow/vendor/${asset}`]: content });
    } else await loadRest().catch(loadRest);
    return answerTo(request, [...fetched, lack]);
  }
  const [json, ...svgs] = text.split("\x1e");
  return svgs.length ? { ...JSON.parse(json), svgs } : JSON.parse(json);
}

/** Calls are answered in order, though one may have to wait for its modules. */
let queue = Promise.resolve();

// A message with no request asks for the rest of the modules ahead of need.
self.onmessage = ({ data: { id, request } }) => {
  if (!request) return loadRest().catch(() => {});
  queue = queue.then(() => answerTo(request)).then(
    (answer) => self.postMessage({ id, answer }),
    (error) => self.postMessage({ id, error: String(error), isPython: Boolean(error?.type) }),
  );
};
