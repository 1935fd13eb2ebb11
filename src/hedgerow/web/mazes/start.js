// A classic script, which runs before the page is laid out, so the engine starts meanwhile.
// If this fails, main.js tries again and tells the user.

{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const worker = new Worker(new URL("worker.js", here), { type: "module" });
  Reflect.set(globalThis, "earlyWorker", worker);
  // A tiny maze that nobody sees has the engine's modules imported by the time that the page asks.
  worker.postMessage({ request: JSON.stringify(["bridge.sheets", "show", ["4x4/1", {}]]) });
  worker.onerror = () => Reflect.deleteProperty(globalThis, "earlyWorker");
}
