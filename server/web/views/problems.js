/** Problems in a player's words, from their fields. Where those say too little, `detail` stands. */
import { PUZZLES } from "../puzzles/index.js";
import { nameOfMove, spelled } from "../words.js";

/** @import { Session } from "../session.js" */
/** @import { Message, Move, Problem } from "../types.js" */

/** @type {Record<string, string>} By reason or else by code. PLACE is named by the pointer. */
const SENTENCES = {
  cut_short: "The JSON ends too early. Close every bracket and quote.",
  not_json:
    "The text is not JSON here. Use plain numbers, names in double quotes, and no comments or trailing commas.",
  typography:
    "The text has a curly quote, or another character that JSON does not take. Type a plain one in its place.",
  missing_comma: "A comma is missing here. Put one between each two fields or items.",
  list_of_puzzles:
    "This is a list of puzzles. Paste one puzzle, with no square brackets around it.",
  part_of_json: "This is only a part of the JSON. Paste all of it, from its first brace.",
  markdown_fence: "The text is inside a Markdown fence. Remove the lines with ```.",
  quoted: "The whole text is in quotes. Paste only what is between them, with real line ends.",
  form: "This is the data of a web form. Paste JSON or a judge’s text.",
  file_name: "This looks like the name of a file. Paste what the file holds.",
  unknown_field: "The marked field is unknown. Check its spelling, or remove it.",
  no_such_node: "PLACE is not a node. The nodes are numbered from 0.",
  self_loop: "PLACE joins a node to itself. Remove it.",
  disconnected:
    "Node NUMBER cannot be reached from node 0. Add an edge that joins it to the part with node 0.",
  cycle: "PLACE closes a cycle, but the edges must form a tree. Remove an edge of the cycle.",
  no_such_animal: "PLACE must be 0 for a sheep or 1 for a wolf.",
  wolf_at_start: "Node 0 is the start, so it must hold a sheep.",
  no_such_player: "PLACE is not a player. The players are numbered from 0.",
  dead: "PLACE is player NUMBER, who is dead by that night. Choose a player who is still alive.",
  self: "PLACE is the mafia itself. Choose another player.",
  wrong_start: "The walk must start on node 0.",
  repeated: "PLACE is node NUMBER, which has been visited.",
  not_adjacent: "PLACE is node NUMBER, which is not next to a visited node.",
  after_the_end: "PLACE comes after the end of the game.",
  limit_exceeded: "PLACE is past the service’s limit of LIMIT.",
  body_too_large: "The text is too large for this service.",
  queue_full: "The service has too much to do. Try again in a moment.",
  memory: "The service is short of memory. Try again in a moment.",
  time_limit: "The service had no time for this. Try again in a moment.",
  search_limit: "The search reached its limit without a proof.",
};

/**
 * @param {Problem} problem
 * @param {Session} session
 * @param {Move} [move] The one that was refused.
 * @returns {Message}
 */
export function explain({ code, detail, reason, pointer = "", see, node, limit }, session, move) {
  const { puzzle, rules, input } = session;
  const [, field, ...path] = pointer.split("/");
  const indices = path.map(Number);
  const other = PUZZLES.find(({ name }) => see?.split("/")[1] === name && name !== puzzle.name);
  if (other)
    return { text: `This is a puzzle for the ${other.title} tab. Paste it there.`, named: [] };
  const isMove = field === rules.planField && indices.length > 0;
  const place = isMove ? nameOfMove(rules, indices[0]) : puzzle.nameOf(field, indices, input);
  const isByPiece = !isMove && field !== "edges" && field !== "start" && indices.length > 0;
  const pieces = isByPiece ? indices.slice(0, 1) : [move ?? []].flat();
  const named = node ? [0, node] : pieces;
  const sentence = SENTENCES[reason ?? code];
  const isAboutMark =
    reason === "unknown_field" || (!place && Boolean(sentence?.includes("PLACE")));
  const text = sentence
    ?.replace("PLACE", () => place ?? "The marked value")
    .replace("NUMBER", () => spelled(node ?? move ?? []))
    .replace("LIMIT", String(limit?.toLocaleString("en")));
  return { text: text ?? detail, named, isAboutMark };
}
