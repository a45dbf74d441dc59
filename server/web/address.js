/**
 * Keeps the address a link to the puzzle on screen, and follows it when the person changes it. Each
 * entry of the browser's history names the draft that it showed, so Back finds that whole.
 */
import { parsed } from "./api.js";
import { looksLikeObject } from "./json-text.js";
import { readLink, writeLink } from "./link.js";
import { draftOf } from "./store.js";

/** @import { Session } from "./session.js" */
/** @import { Draft } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */

const RETRY_MS = 1000;
let retry = 0;

/**
 * An example has a plain address, so that a bookmark of a first visit never covers later work.
 * @param {Session} session
 */
export function showAddress({ workspace, puzzle: { name }, draft, json, page }) {
  const hash = draft.text === workspace.examples[name].text ? "" : writeLink(name, json);
  if (hash === location.hash && history.state === draft.id) return;
  try {
    history.replaceState(draft.id, "", hash || location.pathname + location.search);
  } catch {
    // Browsers ration these calls. Some throw, and some ignore them.
  }
  clearTimeout(retry);
  if (history.state === draft.id && hash === location.hash)
    workspace.view({ address: hash, entry: draft.id });
  else retry = setTimeout(page.redraw, RETRY_MS);
}

/**
 * @param {Workspace} workspace
 * @returns {{ name: string, draft: Draft } | undefined} What the current entry showed.
 */
function revisited({ state: { drafts, changes } }) {
  return [
    ...Object.entries(drafts).map(([name, draft]) => ({ name, draft })),
    ...changes.flatMap(({ name, before, after }) =>
      [before, after].map((draft) => ({ name, draft })),
    ),
  ].find(({ draft }) => draft.id === history.state);
}

/**
 * @param {Workspace} workspace
 * @param {(notice: string) => void} tell
 * @returns {boolean} Whether it opened a link whose text ends too early.
 */
export function followAddress(workspace, tell) {
  const { entry, address, drafts } = workspace.state;
  if (history.state === entry || (history.state === null && location.hash === address))
    return false;
  const [visited, link] = [revisited(workspace), readLink(location.hash)];
  const name = visited?.name ?? link?.name ?? "";
  const held = Object.hasOwn(drafts, name) ? drafts[name] : null;
  workspace.view({
    address: location.hash,
    entry: history.state ?? "",
    ...(held && { tab: name }),
  });
  if (!held) {
    if (location.hash.length > 1)
      tell("This link is cut short, or comes from a newer version, so it changed nothing.");
    return false;
  }
  const draft = visited?.draft ?? draftOf(link?.text ?? "");
  if (visited ? draft.id === held.id : draft.text === held.text) return false;
  workspace.change(name, draft);
  if (held.moves || held.text !== workspace.examples[name].text)
    tell("This address replaced your puzzle. Undo brings yours back.");
  return (
    !visited && looksLikeObject(draft.text) && !/\}\s*$/.test(draft.text) && !parsed(draft.text)
  );
}
