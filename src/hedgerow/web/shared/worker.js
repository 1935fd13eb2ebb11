// Runs the Python engine in MicroPython. A message names an engine function and its arguments.

const BRIDGE = `
import json

def call(request):
    module, name, arguments = json.loads(request)
    function = getattr(__import__("hedgerow.engine." + module, None, None, [name]), name)
    return json.dumps(function(*arguments))
`;

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url).href;

/** @returns {Promise<(request: string) => string>} */
async function start() {
  const [python, sources] = await Promise.all([
    import(address("vendor/micropython.mjs")).then((runtime) => runtime.loadMicroPython()),
    fetch(address("engine.json")).then((response) => response.json()),
  ]);
  const files = {
    ...sources,
    "hedgerow/__init__.py": "",
    // MicroPython ignores annotations anyway, and lacks only the name.
    "__future__.py": "annotations = None",
  };
  for (const [path, source] of Object.entries(files)) {
    const file = `/lib/${path}`;
    python.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    python.FS.writeFile(file, new TextEncoder().encode(source));
  }
  python.runPython(BRIDGE);
  return python.globals.get("call");
}

const started = start();

self.onmessage = async ({ data: { id, request } }) => {
  try {
    self.postMessage({ id, answer: (await started)(request) });
  } catch (error) {
    self.postMessage({ id, error: String(error) });
  }
};
