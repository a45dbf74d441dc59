/** Browser tabs with no browser: the page's state and store, over storage that is a plain object. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { sessionOf } from "../../server/web/session.js";
import { actionsThrough, initialState, update } from "../../server/web/state.js";
import { Store } from "../../server/web/store.js";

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

let [loads, clock] = [0, 1000];

export class Tab {
  constructor(localStorage, sessionStorage = storage()) {
    this.areas = { localStorage, sessionStorage };
    this.actions = actionsThrough((...action) => {
      this.state = frozen(update(this.state, ++clock, ...action));
      this.unsaved = this.store.save(this.state);
    });
    this.load();
  }

  load() {
    const writer = `load${++loads}x`;
    this.store = new Store(this.areas, writer);
    this.state = initialState(writer, this.store.load());
    this.actions.tick();
  }

  close() {
    Object.values(this.state.works).forEach((work) => this.store.leave(work));
  }

  get session() {
    return sessionOf(this.state);
  }

  /** Answers what a game needs. The other requests only wait for typing to end. */
  async settle(isDown = false) {
    for (let need; (need = this.session.needs.find(({ slot }) => !/check|parse/.test(slot)));) {
      const problem = { code: "unreachable", detail: "" };
      const outcome = isDown
        ? { problem }
        : { value: await need.run(new AbortController().signal) };
      this.actions.replied(need, outcome);
    }
  }
}
