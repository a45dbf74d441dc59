/** The tabs, in order. */
import { formatInput } from "../json-text.js";
import { mafia } from "./mafia.js";
import { monkey } from "./monkey.js";
import { sheep } from "./sheep.js";

export const PUZZLES = [monkey, mafia, sheep];

/** @param {string} name */
export const puzzleNamed = (name) => PUZZLES.find((puzzle) => puzzle.name === name) ?? PUZZLES[0];

/** @param {string} name */
export const exampleOf = (name) => formatInput(Object.values(puzzleNamed(name).presets)[0]);
