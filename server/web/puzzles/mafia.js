/** The mafia's tab. */
import { counted, listed } from "../words.js";
import { MOST_PLAYERS, drawAddPlayer, drawTownEditor } from "./town-edit.js";
import { drawTown, guiltAt } from "./town-view.js";

/** @import { Puzzle, Rules, Scene } from "../types.js" */
/** @typedef {{ guilt: number[], reactions: number[][], mafia: number }} Input */
/** @typedef {{ phase: "night" | "day", victim: number, guilt: (number | null)[] }} Step */

/** @param {any} value */
function isRow(value) {
  const length = Array.isArray(value) ? value.length : 0;
  return length > 0 && length <= MOST_PLAYERS && value.every(Number.isFinite);
}

/** @param {Scene} scene */
function tellStep({ input, replay, step }) {
  /** @type {Step} */
  const { phase, victim, guilt: after } = replay.steps[step - 1];
  if (phase === "night") return `At night the mafia kills player ${victim}.`;
  const guilt = guiltAt(input, replay.steps.slice(0, step))[victim];
  const tied = after.flatMap((other, player) => (other === guilt ? [player] : []));
  const others = tied.length > 1 ? ` and ${counted(tied.length - 1, "other")}` : "";
  const tie = tied.length
    ? ` That ties with player ${tied[0]}${others}. The lowest number goes.`
    : "";
  const who = victim === input.mafia ? `the mafia, player ${victim}` : `player ${victim}`;
  return `By day the town lynches ${who}, the guiltiest with ${guilt}.${tie}`;
}

/** @type {Rules} */
const RULES = {
  route: "mafia",
  planField: "kills",
  unit: "night",
  opening: [],
  isOver: (replay) => replay.outcome !== "unfinished",
  movesPlayed: (replay) => replay.nights,
  stepsBefore: ({ steps }, move) => 2 * move + Number(steps[0]?.phase === "day"),
  advise: (move) => `kill player ${move}`,

  announce: ({ max_nights, mafia_wins, kills }) => ({
    headline: `${counted(max_nights, "night")}, and the mafia ${mafia_wins ? "wins" : "is lynched"}`,
    detail: kills.length ? `Kill ${listed(kills)}.` : "The game ends before the first night.",
  }),

  standing({ nights, outcome }) {
    if (outcome === "unfinished")
      return nights ? `You have lasted ${counted(nights, "night")}` : "You are the mafia";
    return `${outcome === "mafia_wins" ? "You win" : "You are lynched"} after ${counted(nights, "night")}`;
  },

  narrate(scene) {
    const { replay, step, canMove } = scene;
    if (!replay) return "";
    const isLast = step === replay.steps.length;
    const told = step > 0 ? tellStep(scene) : "The dashed line is the mafia’s guilt.";
    if (isLast && replay.outcome === "mafia_wins")
      return `${told} Nobody is left to lynch the mafia, so it wins.`;
    const next = isLast && canMove ? " Choose tonight’s victim." : "";
    const hasShifts = replay.steps
      .slice(0, step)
      .some((/** @type {Step} */ { phase }) => phase === "night");
    return `${told}${next}${hasShifts ? " The orange numbers show how the kill shifts each guilt." : ""}`;
  },
};

/** @type {Puzzle} */
export const mafia = {
  name: "mafia",
  title: "Mafia",
  story:
    "While an even number are alive it is night: the mafia kills someone, and that shifts everyone’s guilt. While an odd number are alive it is day: the town lynches the guiltiest, the lowest number on a tie. How many nights can pass before the mafia is lynched or alone?",
  sizeOf: ({ guilt }) => (Array.isArray(guilt) ? counted(guilt.length, "player") : ""),
  blank: { guilt: [500], reactions: [[0]], mafia: 0 },
  // prettier-ignore
  presets: {
    Village: {
      guilt: [500, 482, 478, 508, 475, 492],
      reactions: [
        [0, -20, 4, -14, 0, 16], [19, 0, 14, -11, 0, 20], [16, 4, 0, 7, 7, -6],
        [11, -2, 10, 0, 4, 4], [-10, 18, 18, -4, 0, -1], [11, -4, 6, -19, 0, 0],
      ],
      mafia: 5,
    },
    Sample: {
      guilt: [500, 500, 500, 500],
      reactions: [[1, 4, 3, -2], [-2, 1, 4, 3], [3, -2, 1, 4], [4, 3, -2, 1]],
      mafia: 1,
    },
    "Impossible alibi": {
      guilt: [520, 480, 600, 510],
      reactions: [[0, 20, -20, 20], [20, 0, -20, 20], [0, 0, 0, 0], [20, 20, -20, 0]],
      mafia: 2,
    },
    "Surprise: the guiltiest wins": {
      guilt: [471, 518, 478, 489, 488, 504],
      reactions: [
        [0, 1, 19, -2, 13, -19], [9, 0, 2, 3, 17, -12], [-18, -20, 0, -4, 15, 9],
        [-14, 14, -8, 0, -20, 7], [7, 18, 16, 20, 0, 10], [4, 10, 5, -8, -2, 0],
      ],
      mafia: 1,
    },
  },
  tools: {
    Edit: "Type a guilt, or how a kill shifts it. Choose a player’s number to make that player the mafia.",
  },
  canDraw: (value) =>
    isRow(value.guilt) &&
    Array.isArray(value.reactions) &&
    value.reactions.length <= MOST_PLAYERS &&
    value.reactions.every(isRow),
  rulesOf: () => RULES,
  judgeLines: ({ guilt, reactions, mafia: player }) => [
    [guilt.length],
    guilt,
    ...reactions,
    [player],
  ],
  nameOf(field, [row, column]) {
    if (field === "guilt")
      return row === undefined ? "The list of guilts" : `The guilt of player ${row}`;
    if (field !== "reactions") return field === "mafia" ? "The mafia’s number" : undefined;
    if (row === undefined) return "The table of shifts";
    return column === undefined
      ? `The row for killing player ${row}`
      : `The shift in row ${row}, column ${column}`;
  },
  controls: (scene, actions) => (scene.mode === "edit" ? [drawAddPlayer(scene, actions)] : []),
  draw: (scene, actions) =>
    scene.mode === "edit" ? drawTownEditor(scene, actions) : drawTown(scene, actions),
};
