/** Phrases that the tabs share. */

/** @import { Move, Problem, Puzzle, Rules, Unit } from "./types.js" */

/**
 * @param {number} count
 * @param {Unit} unit
 */
export function counted(count, [one, many]) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** @param {Move} move */
export function spelled(move) {
  return [move].flat().join("+") || "none";
}

/**
 * @param {Move[]} moves
 * @param {string} joint
 */
export function listed(moves, joint = ", ", most = 200) {
  const shown = moves.slice(0, most).map(spelled).join(joint);
  return moves.length > most
    ? `${shown} and ${(moves.length - most).toLocaleString("en")} more`
    : shown;
}

/**
 * As a player counts: the moves of the opening are not theirs.
 * @param {Rules} rules
 * @param {number} index Into the plan.
 */
export function nameOfMove({ opening }, index) {
  return index < opening.length ? "The start" : `Move ${index - opening.length + 1}`;
}

/**
 * The service writes for programmers. This keeps what a player can act on, in a player's words.
 * @param {Problem} problem
 * @param {Puzzle} puzzle
 * @param {any} input
 */
export function plainly({ code, detail, pointer = "" }, puzzle, input) {
  if (code === "search_limit") return "The search reached its limit without a proof.";
  const [, field, ...indices] = pointer.split("/");
  const rules = puzzle.rulesOf(input ?? {});
  const isMove = field === rules.planField && indices.length > 0;
  const place = isMove
    ? nameOfMove(rules, Number(indices[0]))
    : puzzle.nameOf(field, indices.map(Number), input);
  const told = detail
    .replace(/^("\w+"|\w+(\[\d+\])+)(?= )/, (name) => place ?? name)
    .replace(/These fields are for \/(\w+)\./, "This belongs in another tab.")
    .replace(/,? or raise --[\w -]+/g, "")
    .split(/(?<=\.) (?=[A-Z])/)
    .filter((sentence) => !/curl|--[a-z]|(use|for) \/\w/.test(sentence))
    .join(" ");
  return told
    .replace(/\bbody\b/g, "text")
    .replace(/\bsend\b/g, "give")
    .replace(/\bSend\b/g, "Give");
}

/**
 * The numbers that a sentence gives after a noun, as in "node 3".
 * @param {string} sentence
 * @param {string} noun
 */
export function named(sentence, noun) {
  return [...sentence.matchAll(new RegExp(`\\b${noun} (\\d+)`, "gi"))].map((match) =>
    Number(match[1]),
  );
}
