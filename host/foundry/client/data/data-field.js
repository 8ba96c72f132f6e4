// @ts-nocheck
import { deepClone } from "../plain-data.js";

/** What `validate` returns for a bad value. Unconfirmed. */
export class ValidationFailure {
  constructor(message) {
    this.message = message;
  }

  asError() {
    return Object.assign(new Error(this.message), { name: "DataModelValidationError" });
  }

  toString() {
    return this.message;
  }
}

/** Each class's `_defaults`, which are too dear to gather again for each of a tab's thousands of fields. */
const defaults = new Map();

/** The base of every field, with the methods that systems override. dnd5e module/data/fields/formula-field.mjs */
export class DataField {
  constructor(options = {}, { name, parent } = {}) {
    if (!defaults.has(new.target)) defaults.set(new.target, new.target._defaults);
    const known = defaults.get(new.target);
    Object.assign(this, { name, parent, options }, known);
    for (const key in options) if (key in known) this[key] = options[key];
  }

  static get _defaults() {
    const text = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...text };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** The value of a required field that has no `initial`. */
  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns a failure, or nothing when the value is good. */
  validate(value, options = {}) {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null || (value === "" && this.blank)) return undefined;
      let result = this._validateType(value, options);
      if (result === undefined) result = this.options.validate?.call(this, value, options);
      if (result === false) throw new Error(this.validationError);
      return result instanceof ValidationFailure ? result : undefined;
    } catch (error) {
      return new ValidationFailure(error.message);
    }
  }

  _validateType() {}

  /** From the stored value to the one that the model shows. */
  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }

  /** Runs `migrateData` of the models that this field holds. */
  migrateSource() {}

  _getField(path) {
    return path.length ? undefined : this;
  }
}
