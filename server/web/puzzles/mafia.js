/** The mafia's tab. */
import { compared, counted, listed } from "../words.js";
import { roll, times } from "./chance.js";
import { drawTown } from "./town-view.js";

/** @import { Puzzle } from "../types.js" */
/** @typedef {{ guilt: number[], reactions: number[][], mafia: number }} Input */
/** @typedef {{ phase: "night" | "day", victim: number, guilt: (number | null)[] }} Step */
/** @typedef {{ nights: number, outcome: string, steps: Step[] }} Replay */

const MOST_DRAWN_PLAYERS = 64;

/** @param {any} value */
function isRow(value) {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.length <= MOST_DRAWN_PLAYERS &&
    value.every(Number.isFinite)
  );
}

/**
 * @param {Step} step
 * @param {number} mafiaPlayer
 */
function tell({ phase, victim }, mafiaPlayer) {
  if (phase === "night") return `At night the mafia kills player ${victim}, and guilt shifts.`;
  return `By day the town lynches ${victim === mafiaPlayer ? "the mafia" : `player ${victim}`}, the guiltiest.`;
}

/** @type {Puzzle<Input, Replay>} */
export const mafia = {
  name: "mafia",
  title: "Mafia",
  rules:
    "While an even number are alive it is night: the mafia kills someone, and that shifts everyone’s guilt. While an odd number are alive it is day: the town lynches the guiltiest, the lowest number on a tie. How many nights can pass before the mafia is lynched or alone?",
  unit: "night",
  planField: "kills",
  opening: [],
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
  random() {
    const guilt = times(roll(6, 8), () => roll(470, 530));
    const reactions = guilt.map(() => guilt.map(() => roll(-26, 26)));
    return { guilt, reactions, mafia: roll(0, guilt.length - 1) };
  },
  tools: {
    Edit: "Drag a slider to change guilt. Choose a player’s number to make that player the mafia.",
  },
  canDraw: (value) =>
    isRow(value?.guilt) &&
    Array.isArray(value.reactions) &&
    value.reactions.length <= MOST_DRAWN_PLAYERS &&
    value.reactions.every(isRow),
  isOver: (replay) => replay.outcome !== "unfinished",
  score: (answer) => answer.max_nights,

  announce: ({ max_nights, mafia_wins, kills }) => ({
    headline: `${counted(max_nights, "night")}, and the mafia ${mafia_wins ? "wins" : "is lynched"}`,
    detail: kills.length ? `Kill ${listed(kills)}.` : "The game ends before the first night.",
  }),

  judge({ nights, outcome }, optimum) {
    const lasted = counted(nights, "night");
    const headline = {
      mafia_wins: `You win after ${lasted}`,
      mafia_lynched: `You are lynched after ${lasted}`,
    }[outcome];
    return {
      headline: headline ?? `You have lasted ${lasted}`,
      detail: compared(nights, optimum, "night"),
    };
  },

  narrate({ input, mode, replay, step }) {
    if (!replay) return "";
    const told = replay.steps
      .slice(Math.max(0, step - (mode === "play" ? 2 : 1)), step)
      .map((played) => tell(played, input.mafia));
    if (mode === "play" && replay.outcome === "unfinished") told.push("Choose tonight’s victim.");
    return told.join(" ") || "The dashed line is the mafia’s guilt. Press Play or Next.";
  },

  draw: drawTown,
};
