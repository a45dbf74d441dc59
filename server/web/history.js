/** A puzzle's history: its steps, and the one on screen. Each function returns a new one. */

/** @import { Draft, Work } from "./types.js" */

const MOST_STEPS = 500;

/** @type {(text: string) => Draft} */
export const draftOf = (text) => ({ text, choice: 0, mode: null, moves: null, places: null });

/** @type {(work: Work) => Draft} */
export const shownIn = ({ steps, at }) => steps[at];

/** @type {(a: Draft, b: Draft | undefined) => boolean} */
export const isSamePuzzle = (a, b) => a.text === b?.text && a.choice === b.choice;

/**
 * What tells two drafts of one text apart.
 * @type {(draft: Draft) => string}
 */
export const variantOf = ({ choice, moves, places }) => JSON.stringify([choice, moves, places]);

/**
 * The mode is no work, so a new one is no step.
 * @type {(a: Draft, b: Draft) => boolean}
 */
export const isSameWork = (a, b) => a.text === b.text && variantOf(a) === variantOf(b);

/** @type {(work: Work, draft: Draft) => Work} */
export const replaced = (work, draft) => ({ ...work, steps: work.steps.with(work.at, draft) });

/** @type {(work: Work, draft: Draft) => Work} */
export function extended(work, draft) {
  const held = shownIn(work);
  // Editing ends a game, and undoing that goes back to it.
  const endsGame = held.moves && !draft.moves && held.mode === "edit";
  /** @type {Draft[]} */
  const steps = [
    ...work.steps.slice(0, work.at),
    endsGame ? { ...held, mode: "play" } : held,
    draft,
  ];
  return { ...work, steps: steps.slice(-MOST_STEPS), at: Math.min(steps.length, MOST_STEPS) - 1 };
}

/**
 * The step that made the last move. Any after it only moved nodes.
 * @param {Work} work
 */
export function stepOfLastMove({ steps, at }) {
  const hasSameGame = (/** @type {Draft} */ step) =>
    isSameWork({ ...step, places: null }, { ...steps[at], places: null });
  return steps.findLastIndex((step, index) => index < at && !hasSameGame(step)) + 1;
}

/**
 * Goes back to fewer moves, and leaves the present step for Redo. The steps since the last move
 * lose it too, so that Undo goes on backwards.
 * @type {(work: Work, moves: Draft["moves"]) => Work}
 */
export function retreated(work, moves) {
  const { steps, at } = work;
  const first = stepOfLastMove(work);
  const without = steps.slice(first, at + 1).map((step) => ({ ...step, moves }));
  const isKnown = first > 0 && isSameWork(steps[first - 1], without[0]);
  const past = [...steps.slice(0, isKnown ? first - 1 : first), ...without];
  return { ...work, steps: [...past, ...steps.slice(at)], at: past.length - 1 };
}

/**
 * How many characters of a text an edit removed.
 * @type {(before: string, after: string) => number}
 */
export function countRemoved(before, after) {
  const shorter = Math.min(before.length, after.length);
  let kept = 0;
  while (kept < shorter && before[kept] === after[kept]) kept++;
  for (let back = 1; kept < shorter && before.at(-back) === after.at(-back); back++) kept++;
  return before.length - kept;
}
