// The harness for JavaScript; languages.h has the contract. Its syntax is old, so that any Node.js
// can say that it is too old.
"use strict";
const fs = require("fs");
const { inspect } = require("util");
const { compileFunction } = require("vm");

const CASES = 3;
const ANSWERS = 4;
const OLDEST = 16; // what both judges run
const path = require("path").resolve(process.argv[2]);
const exit = process.exit.bind(process);

/**
 * The file as the body of a function, as Node.js runs any CommonJS file.
 * @param {string} source
 */
function compile(source) {
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  return compileFunction(source, names, { filename: path });
}

/**
 * Each call goes to a stand-in, which becomes the real function after the top level.
 * @param {string} source
 */
function withoutCalls(source) {
  const renamed = source.replace(/(?<!function\s+|[.\w$])solution(?=\s*\()/g, "puzzledCall");
  return `${renamed}\n;function puzzledCall() { return 0; }\npuzzledCall = solution;`;
}

/** @param {Function} topLevel */
function solutionOf(topLevel) {
  /** @type {{ exports: any }} */
  const own = { exports: {} };
  const ownRequire = require("module").createRequire(path);
  const declared = topLevel.call(own.exports, own.exports, ownRequire, own, path, __dirname);
  return [declared, Object(own.exports).solution].find((found) => typeof found === "function");
}

/**
 * V8's own counts of calls show whether the top level calls `solution`.
 * @param {() => unknown} load
 */
function describeTopLevel(load) {
  const session = new (require("inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true });
  try {
    if (!load()) fs.writeSync(ANSWERS, "no solution");
  } finally {
    session.post("Profiler.takePreciseCoverage", (_, { result }) => {
      const calls = result
        .flatMap((script) => script.functions)
        .some((called) => called.functionName === "solution" && called.ranges[0].count > 0);
      if (calls) fs.writeSync(ANSWERS, "calls solution");
    });
  }
}

function main() {
  if (parseInt(process.versions.node) < OLDEST) {
    console.error(`This is Node.js ${process.versions.node}; ${OLDEST} or later is needed.`);
    exit(2);
  }
  const [argument] = process.argv.splice(3);
  const source = fs.readFileSync(path, "utf8");
  if (argument === "build") return compile(source);
  const code = argument === "skip-calls" ? withoutCalls(source) : source;
  const topLevel = compile(`${code}\n;return typeof solution === "function" && solution;`);
  const numbers = fs.readFileSync(CASES, "utf8").split(/\s+/).filter(Boolean).map(Number).reverse();
  if (numbers.length === 0) return describeTopLevel(() => solutionOf(topLevel));
  const next = () => Number(numbers.pop());
  const builtIn = new Set(Object.keys(globalThis));
  while (numbers.length > 0) {
    const info = Array.from({ length: next() }, next);
    const edges = info.slice(1).map(() => [next(), next()]);
    const solution = solutionOf(topLevel);
    if (argument) console.error(argument);
    const result = solution(info, edges);
    const text = result === 0 ? "0" : inspect(result, { breakLength: Infinity, compact: true });
    fs.writeSync(ANSWERS, `${text.replace(/\n/g, " ")}\n`);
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
