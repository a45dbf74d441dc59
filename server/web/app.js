/** Holds the state, and after each action brings the store, the screen and the requests into line. */
import { Remote } from "./remote.js";
import { sessionOf } from "./session.js";
import { actionsThrough, initialState, update } from "./state.js";
import { Store } from "./store.js";

/** @import { Session } from "./session.js" */
/** @import { Areas } from "./store.js" */

/**
 * What the app needs of a browser.
 * @typedef {object} Host
 * @property {Areas} areas
 * @property {() => number} now
 * @property {(app: App) => void} readAddress
 * @property {(app: App, session: Session) => void} writeAddress
 * @property {(app: App, session: Session) => void} draw
 */

const newWriter = () => crypto.getRandomValues(new Uint32Array(2)).join("x");

export class App {
  actions = actionsThrough((name, ...given) => {
    this.state = update(this.state, this.host.now(), name, ...given);
    if (!this.#isDue) queueMicrotask(() => this.#catchUp());
    this.#isDue = true;
  });
  #remote = new Remote(this.actions);
  #isDue = false;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.store = new Store(host.areas, newWriter());
    this.state = initialState(this.store.writer, this.store.load());
    this.actions.tick();
  }

  /** The page goes away, perhaps for ever. */
  leave() {
    Object.values(this.state.works).forEach((work) => this.store.leave(work));
  }

  /** The browser shows a page again that it had kept. Another load may have changed the store. */
  restore() {
    this.store = new Store(this.host.areas, newWriter());
    this.state = initialState(this.store.writer, this.store.load());
    this.actions.tick();
  }

  #catchUp() {
    const { host, store, actions } = this;
    // Here, and not on its event, or an action in between would write over a new address.
    host.readAddress(this);
    if (this.state.recent?.rows === null) actions.listed(store.rows());
    this.#isDue = false;
    const session = sessionOf(this.state);
    host.writeAddress(this, session);
    const unsaved = store.save(this.state);
    host.draw(this, session);
    if (unsaved !== this.state.unsaved) actions.stored(unsaved);
    this.#remote.follow(session.needs);
  }
}
