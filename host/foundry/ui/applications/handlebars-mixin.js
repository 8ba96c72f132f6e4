// @ts-nocheck
import { h } from "../elements.js";
import { reporting } from "../host.js";
import { loadTemplates, renderTemplate } from "../text/templates.js";

/** dnd5e module/applications/api/application-v2-mixin.mjs */
export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    /** draw-steel src/module/applications/sheets/actor-sheet.mjs */
    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const paths = (id) => {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        return [part.template, ...(part.templates ?? [])];
      };
      await loadTemplates(options.parts.flatMap(paths));
    }

    /** Every part is handed the same context object. */
    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const elements = {};
      for (const id of options.parts) {
        const { template, classes = [], id: suffix } = this.#descriptors[id];
        const html = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const { children } = h("div", { html });
        if (children.length !== 1) throw new Error(`The part "${id}" must render exactly one root element.`);
        const element = (elements[id] = children[0]);
        if (this.options.tag === "form" && (element.matches("form") || element.querySelector("form"))) {
          throw new Error(`The part "${id}" puts a form inside a form.`);
        }
        element.dataset.applicationPart = id;
        element.classList.add(...classes);
        if (suffix) element.id = `${this.id}-${suffix}`;
      }
      return elements;
    }

    /** A part that this render leaves out stays as it was. */
    _replaceHTML(result, content, options) {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus and scroll survive a render; half-typed text does not. Unconfirmed beyond the two signatures. */
    _preSyncPartState(partId, newElement, priorElement, state) {
      const focused = priorElement.contains(document.activeElement) ? document.activeElement : null;
      if (focused?.id) state.focus = `[id="${focused.id}"]`;
      else if (focused?.name) state.focus = `${focused.localName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const [from, to] = [priorElement, newElement].map((part) => (selector ? part.querySelector(selector) : part));
        return from && to ? [[to, from.scrollTop, from.scrollLeft]] : [];
      });
    }

    _syncPartState(partId, newElement, priorElement, state) {
      if (state.focus) newElement.querySelector(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    /** dnd5e module/applications/compendium-browser.mjs */
    _attachPartListeners(partId, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[partId].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", reporting(this._onSubmitForm.bind(this, config)));
        form.addEventListener("change", reporting(this._onChangeForm.bind(this, config)));
      }
    }
  };
}
