/** Browser tabs with no browser: the page's own app, over storage that is a plain object. */
import { AsyncLocalStorage } from "node:async_hooks";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { setImmediate } from "node:timers/promises";
import { App } from "../../server/web/app.js";
import { sessionOf } from "../../server/web/session.js";

export function startService() {
  let service;
  before(async () => {
    service = spawn("build/puzzled", ["--port", "0", "--quiet"]);
    globalThis.document = {
      baseURI: `${JSON.parse((await once(service.stdout, "data"))[0]).url}/`,
    };
  });
  after(() => service.kill());
}

/** As in a browser, its own keys are the items. `wrote` hears of each write. */
export function storage(items = {}, { quota = Infinity, wrote = () => {} } = {}) {
  const methods = {
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      if (Object.values({ ...this, [key]: text }).join("").length > quota) throw new Error("full");
      wrote(key);
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.assign(Object.create(methods), items);
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const realFetch = globalThis.fetch;
const runningTab = new AsyncLocalStorage();
const everyTab = [];
/** These only follow typing, after a pause. */
const READS_TEXT = /limits$|parse$|time_limit_ms=200$/;

// Any other request waits until the test settles its browser tab.
globalThis.fetch = async (url, options) => {
  const tab = runningTab.getStore();
  if (tab && !READS_TEXT.test(url)) await new Promise((go, fail) => tab.held.push({ go, fail }));
  return realFetch(url, options);
};
after(() => everyTab.flatMap(({ held }) => held).forEach(({ fail }) => fail(new Error("over"))));

let clock = 1000;

export class Tab {
  held = [];
  /** Each action returns a promise of the moment when the app has caught up with it. */
  actions = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...given) =>
          this.#run(() => this.app.actions[name](...given)),
    },
  );

  static async open(localStorage, sessionStorage = storage()) {
    const tab = new Tab();
    everyTab.push(tab);
    tab.areas = { localStorage, sessionStorage };
    await tab.load();
    return tab;
  }

  async #run(work) {
    runningTab.run(this, work);
    await setImmediate();
  }

  load() {
    const host = {
      areas: this.areas,
      now: () => ++clock,
      readAddress() {},
      writeAddress() {},
      draw: ({ state }) => frozen(state),
    };
    // The requests of the last load are never answered.
    everyTab.push({ held: this.held.splice(0) });
    return this.#run(() => (this.app = new App(host)));
  }

  close() {
    this.app.leave();
  }

  /** Returns a function that brings the page back, as the back/forward cache does. */
  suspend() {
    const { app } = this;
    app.leave();
    return () => {
      this.close();
      everyTab.push({ held: this.held.splice(0) });
      this.app = app;
      return this.#run(() => app.restore());
    };
  }

  get state() {
    return this.app.state;
  }

  get session() {
    return sessionOf(this.state);
  }

  /** Opens Recent, and returns its rows. */
  async rows() {
    await this.actions.showRecent();
    return this.state.recent.rows;
  }

  async settle(isDown = false) {
    while (this.session.needs.some(({ slot }) => !/check|parse/.test(slot))) {
      for (const { go, fail } of this.held.splice(0)) {
        if (isDown) fail(new Error("down"));
        else go();
      }
      await setImmediate();
    }
  }
}
