// The harness for JavaScript; languages.h has the contract.
"use strict";
const fs = require("node:fs");
const { resolve } = require("node:path");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const CASES = 3;
const ANSWERS = 4;
const path = resolve(process.argv[2]);
const exit = process.exit.bind(process);

/** @typedef {(...given: unknown[]) => unknown} Solution */

/**
 * Stands between the top level and `solution`, and skips the calls from there, since they would
 * leave their traces in the globals.
 */
class Gate {
  /** @type {unknown} */
  solution;
  /** @type {() => unknown} */
  find = () => undefined;
  isLoading = true;
  passedOver = "";
  /** @type {Solution} */
  standIn = (...given) => {
    if (!this.isLoading) return /** @type {Solution} */ (this.solution)(...given);
    this.passedOver = "calls solution";
    return 0;
  };
}

/** The file as a CommonJS function, with the gate fitted in so that no line number changes. */
function compile() {
  const opening =
    "try { $gate.solution = solution; solution = $gate.standIn; } catch {}" +
    "$gate.find = () => { try { return solution; } catch {} };";
  const source = fs
    .readFileSync(path, "utf8")
    .replace(/^#!.*/, "")
    .replace(/^(const|let|var) +solution *=/m, "$& $gate.standIn, $own = $gate.solution =")
    .replace(/^\s*(["'])use strict\1|^/, (directive) => `${directive};${opening}`);
  const names = ["$gate", "exports", "require", "module", "__filename", "__dirname"];
  return compileFunction(source, names, { filename: path });
}

/** @param {Function} topLevel */
function load(topLevel) {
  const gate = new Gate();
  /** @type {{ exports: any }} */
  const own = { exports: {} };
  try {
    topLevel.call(own.exports, gate, own.exports, require, own, path, __dirname);
  } catch (error) {
    // After `solution`, this is test code: an assert, or a read of its own input.
    if (!gate.passedOver) console.error(error);
    gate.passedOver ||= "stops early";
  }
  gate.isLoading = false;
  const named = gate.find();
  const solution = [named === gate.standIn ? gate.solution : named, own.exports?.solution].find(
    (candidate) => typeof candidate === "function",
  );
  if (!solution) {
    console.error("There is no function solution(info, edges) at the top level.");
    exit(1);
  }
  return { solution, passedOver: gate.passedOver };
}

function main() {
  const numbers = fs.readFileSync(CASES, "utf8").split(/\s+/).filter(Boolean).map(Number);
  const topLevel = compile();
  console.log = console.info = console.debug = console.table = console.dir = () => {};
  process.exit = () => {
    throw new Error("process.exit was called, but the judge takes what solution returns");
  };
  if (numbers.length === 0) fs.writeSync(ANSWERS, load(topLevel).passedOver);
  const builtIn = new Set(Object.keys(globalThis));
  while (numbers.length > 0) {
    const info = numbers.splice(0, Number(numbers.shift()));
    const edges = info.slice(1).map(() => numbers.splice(0, 2));
    const result = load(topLevel).solution(info, edges);
    const text = result === 0 ? "0" : inspect(result, { breakLength: Infinity, compact: true });
    fs.writeSync(ANSWERS, `${text.replaceAll("\n", " ")}\n`);
    // Declared globals are fresh with each load. These were assigned without a declaration.
    for (const name of Object.keys(globalThis)) {
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    }
  }
}

try {
  main();
} catch (error) {
  console.error(error);
  exit(1);
}
// Before any callback that the file's own main has set up.
exit(0);
