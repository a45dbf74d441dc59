/**
 * Keeps the address a link to the puzzle on screen, and follows it when the person changes it. Each
 * entry of the browser's history also holds the draft that it showed, so Back finds that whole.
 */
import { attempt } from "./api.js";
import { draftOf } from "./history.js";
import { readLink, writeLink } from "./link.js";
import { PUZZLES, exampleOf } from "./puzzles/index.js";

/** @import { Session } from "./session.js" */
/** @import { Store } from "./store.js" */
/** @import { Actions } from "./types.js" */

/** @type {object | null} The draft that the entry holds. */
let written = null;

/**
 * An example has a plain address, so that a bookmark of a first visit never covers later work.
 * False if the browser did not take it.
 * @type {(session: Session, store: Store) => boolean}
 */
export function showAddress({ puzzle: { name }, draft, json }, store) {
  const hash = draft.text === exampleOf(name) ? "" : writeLink(name, json());
  if (hash === location.hash && draft === written) return true;
  // Browsers ration these calls. Some throw, and some ignore them.
  attempt(() => {
    history.replaceState({ name, draft }, "", hash || location.pathname + location.search);
    written = draft;
  });
  store.address = location.hash;
  return hash === location.hash;
}

/** @type {(store: Store, actions: Actions) => void} */
export function followAddress(store, actions) {
  if (location.hash === store.address) return;
  store.address = location.hash;
  written = null;
  const [entry, link] = [history.state, readLink(location.hash)];
  if (entry?.draft) actions.follow(entry.name, entry.draft, true);
  else if (link && PUZZLES.some(({ name }) => name === link.name))
    actions.follow(link.name, draftOf(link.text), false);
  else if (location.hash.length > 1)
    actions.tell("This link is cut short, or comes from a newer version, so it changed nothing.");
}
