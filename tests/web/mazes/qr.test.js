import assert from "node:assert/strict";
import { test } from "node:test";
import { publicAddress } from "../../../src/hedgerow/web/mazes/qr.js";

test("only an address that a stranger can open goes into a code", () => {
  const hidden = ["localhost:8000", "127.0.0.1", "[::1]", "192.168.1.4", "172.20.0.1", "pi.local"];
  for (const host of hidden) assert.equal(publicAddress(new URL(`http://${host}/`)), null);
  assert.equal(publicAddress(new URL("file:///mazes/index.html")), null);
  for (const address of ["https://example.org/mazes/", "http://10.example.org:8000/"]) {
    assert.equal(publicAddress(new URL(`${address}?lang=ru#9x9/5`)), address);
  }
});
