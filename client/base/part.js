import { h } from "./dom.js";
import { t } from "./i18n.js";
import { redraw } from "./mount.js";
import { toast } from "./notify.js";

const RETRY_MS = 3000;

/**
 * A part of a screen that loads when it is first needed, and tries again for as long as it is.
 * @template Module
 */
export class Part {
  /** @type {Module | undefined} */
  #module;
  #asked = false;
  failed = false;
  #load;

  /** @param {() => Promise<Module>} load */
  constructor(load) {
    this.#load = load;
  }

  /** The part, for a view. It is missing until it has loaded, and then the page is drawn again. */
  get module() {
    if (!this.#module && !this.#asked) this.#ask();
    return this.#module;
  }

  /** @template Drawn @param {(module: Module) => Drawn} view */
  draw(view) {
    const { module } = this;
    if (module) return view(module);
    return this.failed && h("p", { class: "note" }, t.base.loadFailed);
  }

  /** Runs `action` once the part has loaded, or tells the viewer that it could not be. @param {(module: Module) => unknown} action */
  use(action) {
    if (this.#module) action(this.#module);
    else this.#load().then(action, () => toast(t.base.loadFailed));
  }

  async #ask() {
    this.#asked = true;
    try {
      this.#module = await this.#load();
    } catch {
      this.failed = true;
      setTimeout(() => {
        this.#asked = false;
        redraw();
      }, RETRY_MS);
    }
    redraw();
  }
}
