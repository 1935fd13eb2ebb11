// The engine's modules, as a file system from which MicroPython imports. Each is handed over when it
// is imported. Through the runtime's own file system, a first load takes twice as long.

/** Python that mounts them. It needs `lookUp` as the `call` of a module named "modules". */
export const MOUNT = `
import modules, sys, vfs
import ubinascii, uio  # Without the u, they are wrappers in Python.

class Modules:
    def mount(self, *_):
        pass

    def stat(self, path):
        mode = modules.call("stat" + path)
        if not mode:
            raise OSError(2)
        return (int(mode),) * 10

    def open(self, path, _):
        return uio.BytesIO(ubinascii.a2b_base64(modules.call("open" + path)))

vfs.mount(Modules(), "/engine")
sys.path[:] = [".frozen", "/engine"]
`;

const [FOLDER, FILE] = [0x4000, 0x8000];

/** @type {Map<string, string>} */
const files = new Map();
/** @type {Set<string>} */
const folders = new Set();

/** @param {Record<string, string>} bundle each file by its path, with a character for each byte */
export function install(bundle) {
  for (const [path, content] of Object.entries(bundle)) {
    files.set(path, content);
    folders.add(path.slice(0, path.lastIndexOf("/")));
  }
}

/** @param {string} request "stat/PATH" for a mode, if there is such a path, or "open/PATH" */
export function lookUp(request) {
  const path = request.slice(request.indexOf("/") + 1);
  if (request.startsWith("open/")) return btoa(files.get(path) ?? "");
  return String(files.has(path) ? FILE : folders.has(path) ? FOLDER : "");
}
