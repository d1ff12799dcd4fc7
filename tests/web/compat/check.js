/** Holds the page to its oldest browsers. `npm run check` runs it, since it needs npm's packages. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { cssProblems } from "./css.js";
import { jsProblems, ownNames, parseModule } from "./js.js";

const PACKAGE = new URL("../../../src/gamechest/", import.meta.url);
const read = (path) => readFileSync(new URL(path, PACKAGE), "utf8");
const filesEnding = (suffix) =>
  readdirSync(PACKAGE, { recursive: true }).filter((path) => path.endsWith(suffix));
const problemsIn = (paths, find) =>
  paths.flatMap((path) => find(read(path), path).map((problem) => `${path}:${problem}`));

test("the styles use nothing too new", () => {
  const find = (source, path) => cssProblems(source, path.endsWith("board.css"));
  assert.deepEqual(problemsIn(filesEnding(".css"), find), []);
});

test("the scripts use nothing too new", () => {
  const own = new Set(filesEnding(".js").map(read).flatMap(ownNames));
  // These run only with Pyodide, which asks more of a browser. The shell says if that fails.
  const paths = filesEnding(".js").filter(
    (path) => !/_pocket.web.(python|library|thinker)/.test(path),
  );
  assert.deepEqual(
    problemsIn(paths, (source) => jsProblems(source, own)),
    [],
  );
});

test("any browser can parse the script that says it is too old", () => {
  const options = { ecmaVersion: 5, sourceType: "script" };
  assert.doesNotThrow(() => parseModule(read("_web/start.js"), options));
});

test("each kind of style that is too new is found", () => {
  for (const source of [
    "a { & b { top: 0 } }",
    "a { b { top: 0 } }",
    "a { @media print { top: 0 } }",
    "a { color: light-dark(red, blue) }",
    "a { --tint: color-mix(in srgb, red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { width: 1cqw }",
    "a { height: 1lh }",
    "a { text-wrap: balance }",
    "a { overflow: clip }",
    "a { flex: 1 1 min-content }",
    "a { user-select: none }",
    "a { grid-template-columns: subgrid }",
    "a:popover-open { top: 0 }",
    "@container (min-width: 1px) { a { top: 0 } }",
    "@starting-style { a { top: 0 } }",
    "@media (width < 1px) { a { top: 0 } }",
    "@media (hover) or (color) { a { top: 0 } }",
  ]) {
    assert.notDeepEqual(cssProblems(source), [], source);
  }
  assert.notDeepEqual(cssProblems("g { scale: 2 }", true), []);
  assert.deepEqual(cssProblems("a:has(b) { scale: 2; height: 1dvh }"), []);
});

test("each kind of script that is too new is found", () => {
  for (const source of [
    "list.toSorted()",
    "Object.groupBy(list, by)",
    "Promise.withResolvers()",
    "AbortSignal.timeout(1)",
    "set.union(other)",
    "map.values().map(each)",
    "form.requestSubmit()",
    "new OffscreenCanvas(1, 1)",
    "requestIdleCallback(work)",
    "navigator.wakeLock.request()",
    "piece.style.scale = 2",
    "piece.style.setProperty('translate', to)",
    "/(?<!a)b/",
    "class A { static {} }",
    "html`<div popover>`",
  ]) {
    assert.notDeepEqual(jsProblems(source), [], source);
  }
  assert.throws(() => jsProblems("/a/v"), SyntaxError);
  assert.deepEqual(jsProblems("list.findLast(is); navigator.wakeLock?.request()"), []);
});

test("the lock file names no registry", () => {
  assert.doesNotMatch(read("../../package-lock.json"), /"resolved"/);
});
