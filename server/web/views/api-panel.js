/** The request for what is on screen, as curl and as fetch, with its reply. */
import { parsed, urlOf } from "../api.js";
import { button, h } from "../dom.js";
import { drawCopier } from "./share.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../session.js" */
/** @import { Actions, Request } from "../types.js" */

const LONGEST_ARGUMENT = 100_000;
const LONGEST_SHOWN = 4000;

/**
 * Other control characters than line ends go, so that nothing in the text can act on a terminal.
 * @param {string} text
 */
function shellWord(text) {
  return `'${text.replace(/(?!\n)\p{Cc}/gu, " ").replaceAll("'", "'\\''")}'`;
}

/** @param {Request} request */
function asCurl({ route, body = "" }) {
  const command = `curl --fail-with-body ${shellWord(urlOf(route))}`;
  // Any other text keeps its lines, which the reply may name.
  const data = shellWord(parsed(body) === undefined ? body : body.replace(/\s+/g, " "));
  return data.length < LONGEST_ARGUMENT
    ? `${command} --data-raw ${data}`
    : `printf %s ${data} | ${command} --data-binary @-`;
}

/** @param {Request} request */
function asFetch({ route, body = "" }) {
  const value = parsed(body);
  const code =
    value === undefined ? JSON.stringify(body) : `JSON.stringify(${JSON.stringify(value)})`;
  return `const reply = await fetch(${JSON.stringify(urlOf(route))}, {\n  method: "POST",\n  body: ${code},\n});\nconsole.log(await reply.json());`;
}

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

/** @type {(session: Session, actions: Actions) => Child} */
export function drawApiPanel({ state, api: { value, problem }, apiRequest }, actions) {
  const request = apiRequest();
  /** @type {(title: string, text: string, controls: Child[], id?: string) => Child} */
  const drawPart = (title, text, controls, id) =>
    h(
      "div",
      h("div.row", h("h3", title), ...controls),
      h("pre", { id, tabindex: 0 }, shortened(text)),
    );
  const drawCode = (/** @type {string} */ name, /** @type {string} */ code) =>
    drawPart(name, code, [
      drawCopier(actions, name, `Copy ${name}`, () => code, "Copied."),
      h("span", { role: "status" }, state.copied?.source === name ? state.copied.note : ""),
    ]);
  const reply = value?.text ?? (problem ?? state.outage)?.detail ?? "Waiting…";
  const again = button("Send again", () => actions.showApi(true));
  const link = h("a", { href: "openapi.yaml" }, "openapi.yaml");
  return h(
    "section#api.card",
    { "aria-label": "API", tabindex: -1 },
    h("p", "The request for what is on screen. ", link, " describes every route."),
    drawCode("curl", asCurl(request)),
    drawCode("fetch", asFetch(request)),
    drawPart(value ? `Reply: ${value.status}` : "Reply", reply, [again], "reply"),
  );
}
