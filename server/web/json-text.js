/** Lays out a puzzle as JSON, and finds in such a text the place that a problem points to. */

/** @import { Problem } from "./types.js" */

const TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{},:]|[^\s[\]{},:"]+/g;

/**
 * Braces that open on a number are a list in C or Java.
 * @param {string} text
 */
export function looksLikeObject(text) {
  return /^\s*\{\s*(?![\s\d{])/.test(text);
}

/**
 * Pairs share a line, and longer rows get one each.
 * @param {Record<string, any>} input
 */
export function formatInput(input) {
  const fields = Object.entries(input).map(([name, value]) => {
    const json = JSON.stringify(value);
    const spaced =
      Array.isArray(value?.[0]) && value[0].length > 2
        ? json.replace(/(^\[|\],)(?=\[)/g, "$1\n    ")
        : json.replaceAll("],", "], ");
    return `  ${JSON.stringify(name)}: ${spaced}`;
  });
  return `{\n${fields.join(",\n")}\n}`;
}

/**
 * @param {string} text Valid JSON.
 * @param {string} pointer
 * @param {boolean} isKey Whether the fault is in the name, not in its value.
 * @returns {[number, number] | null}
 */
function spanOfPointer(text, pointer, isKey) {
  const wanted = pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  /** @type {(string | number | null)[]} In an object, null stands for a key that is still due. */
  const path = [];
  let start = -1;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const last = path.length - 1;
    if (token === "]" || token === "}") {
      path.pop();
    } else if (token === ",") {
      path[last] = typeof path[last] === "number" ? path[last] + 1 : null;
    } else if (path[last] === null) {
      path[last] = JSON.parse(token);
      if (isKey && last === 0 && path[0] === wanted[0]) return [index, index + token.length];
    } else if (token !== ":") {
      if (path.length === wanted.length && path.every((key, at) => String(key) === wanted[at]))
        start = index;
      if (token === "[" || token === "{") path.push(token === "[" ? 0 : null);
    }
    if (start >= 0 && path.length === wanted.length) return [start, index + token.length];
  }
  return null;
}

/**
 * @param {string} text
 * @param {Problem} problem
 * @returns {[number, number] | null} Offsets into the text; null if the fault has no place in it.
 */
export function spanOfProblem(text, { reason, pointer, line, column = 1 }) {
  if (line === undefined)
    return pointer ? spanOfPointer(text, pointer, reason === "unknown_field") : null;
  const lines = text.split("\n", line);
  const characters = [...(lines.pop() ?? "")].slice(0, column);
  const end = [...lines, characters.join("")].join("\n").length;
  return [end - (characters.at(-1)?.length ?? 0), end];
}
