/**
 * Links that restore a puzzle. People keep them, so every version that was ever written must open.
 *
 * Version 1: `#v=1&puzzle=NAME&json=TEXT`, form-encoded.
 */
import { parsed } from "./api.js";

/** Browsers refuse a longer address. */
const LONGEST_LINK = 1_000_000;

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} The part from the "#" on; empty if the text is too long.
 */
export function writeLink(name, text) {
  const hash = `#${new URLSearchParams({ v: "1", puzzle: name, json: text.slice(0, LONGEST_LINK) })}`;
  return hash.length <= LONGEST_LINK ? hash : "";
}

/**
 * @param {string} hash
 * @returns {{ name: string, text: string } | null} Null if it is not a link of a known version.
 */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const [name, whole] = [fields.get("puzzle"), fields.get("json")];
  if (fields.get("v") !== "1" || name === null || whole === null) return null;
  // A link at the end of a sentence is often copied with the punctuation.
  const bare = whole.replace(/(?<=\}\s*)[.,;:!?)\]>'"]+$/, "");
  return { name, text: parsed(bare) ? bare : whole };
}
