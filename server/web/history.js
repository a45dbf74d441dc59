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
 * The mode is no work, so a new one is no step.
 * @type {(a: Draft, b: Draft) => boolean}
 */
export const isSameWork = (a, b) =>
  isSamePuzzle(a, b) && JSON.stringify([a.moves, a.places]) === JSON.stringify([b.moves, b.places]);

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
 * Goes back to a draft, and leaves the present one for Redo. It adds the draft if it is not there.
 * @type {(work: Work, draft: Draft) => Work}
 */
export function retreated(work, draft) {
  const { steps, at } = work;
  return at > 0 && isSameWork(steps[at - 1], draft)
    ? replaced({ ...work, at: at - 1 }, draft)
    : { ...work, steps: steps.toSpliced(at, 0, draft) };
}
