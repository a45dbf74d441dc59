/** The tabs, in order. */
import { mafia } from "./mafia.js";
import { monkey } from "./monkey.js";
import { sheep } from "./sheep.js";

export const PUZZLES = [monkey, mafia, sheep];
