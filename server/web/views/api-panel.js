/** The request for what is on screen, as curl and as fetch, with its reply. */
import { parsed, pause, send, urlOf } from "../api.js";
import { button, h } from "../dom.js";
import { Remote } from "../remote.js";
import { copy } from "./share.js";

/** @import { Session } from "../session.js" */
/** @import { Request } from "../types.js" */

const LONGEST_ARGUMENT = 100_000;
const LONGEST_SHOWN = 4000;
const SETTLE_MS = 400;

/**
 * Control characters go too, so that nothing in the text can act on a terminal.
 * @param {string} text
 */
function shellWord(text) {
  return `'${text.replace(/[\p{Cc} ]+/gu, " ").replaceAll("'", "'\\''")}'`;
}

/** @param {Request} request */
function asCurl({ route, body = "" }) {
  const [command, data] = [`curl --fail-with-body ${shellWord(urlOf(route))}`, shellWord(body)];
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

/**
 * @param {Session} session
 * @returns {Request}
 */
function requestOnScreen(session) {
  const { mode, game, rules, puzzle, draft } = session;
  if (mode === "play" && game) {
    return game.request(rules.review ? "replay" : game.reviewVerb, game.plan);
  }
  return session.input || session.isJson
    ? session.solveRequest
    : { route: `${puzzle.name}/parse`, body: draft.text };
}

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export class ApiPanel {
  isOpen = false;
  /** @type {Request | null} */
  #asked = null;
  #copied = "";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {Remote<{ status: number, text: string }>} */
    this.reply = new Remote(changed);
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.#asked = null;
    this.reply.cancel();
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  #drawCode(name, code) {
    const take = async () => {
      this.#copied = (await copy(code)) ? code : "";
      this.changed();
    };
    return h(
      "div",
      {},
      h(
        "div",
        { class: "row" },
        h("h3", {}, name),
        button(`Copy ${name}`, take),
        h("span", { role: "status" }, this.#copied === code ? "Copied." : ""),
      ),
      h("pre", { tabindex: 0 }, shortened(code)),
    );
  }

  /** @param {Session} session */
  draw(session) {
    if (!this.isOpen) return null;
    const request = requestOnScreen(session);
    if (request.route !== this.#asked?.route || request.body !== this.#asked.body) {
      this.#asked = request;
      this.reply.run((signal) => pause(SETTLE_MS, signal).then(() => send(request, signal)));
    }
    const { value, problem, pending } = this.reply;
    return h(
      "section",
      { id: "api", class: "card", "aria-label": "API", tabindex: -1 },
      h(
        "p",
        {},
        "The request for what is on screen. ",
        h("a", { href: "openapi.yaml" }, "openapi.yaml"),
        " describes every route.",
      ),
      this.#drawCode("curl", asCurl(request)),
      this.#drawCode("fetch", asFetch(request)),
      h(
        "div",
        {},
        h(
          "div",
          { class: "row" },
          h("h3", {}, value ? `Reply: ${value.status}` : "Reply"),
          button("Send again", () => this.reply.retry()),
        ),
        h(
          "pre",
          { id: "reply", tabindex: 0 },
          value
            ? shortened(value.text)
            : (problem?.detail ?? (pending ? "Waiting…" : "Cancelled.")),
        ),
      ),
    );
  }
}
