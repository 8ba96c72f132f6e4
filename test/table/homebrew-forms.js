/** Works a window's controls as a user would, on one client of a table. */
export function formOf(table, app) {
  const all = (selector) => [...app.element.querySelectorAll(selector)];
  const find = (selector) => app.element.querySelector(selector);
  const control = (name) => find(`[name="${name}"]`);
  const fire = (element, type) =>
    element.dispatchEvent(new element.ownerDocument.defaultView.Event(type, { bubbles: true }));

  /** Does not wait for the change to be saved. */
  function type(name, value, event = "change") {
    const element = typeof name === "string" ? control(name) : name;
    element[typeof value === "boolean" ? "checked" : "value"] = value;
    fire(element, event);
  }

  async function press(selector) {
    find(selector).click();
    await table.settle();
  }

  return {
    all,
    find,
    control,
    type,
    text: (selector) => all(selector).map((element) => element.textContent.replace(/\s+/g, " ").trim()),
    async enter(...change) {
      type(...change);
      await table.settle();
    },
    press,
    /** An item sheet has tabs only while it shows its forms. */
    async tab(name) {
      if (find(".ch-item-sheet:not(.editing)")) await press(".ch-switch");
      await press(`.tabs [data-tab=${name}]`);
    },
    read: async () => find(".ch-item-sheet.editing") && press(".ch-switch"),
    /** Picks an option by its label, and adds it to the list at that path. */
    async pick(list, label) {
      const select = find(`.ch-picker[data-key="${list}"] select`);
      select.value = [...select.options].find(({ textContent }) => textContent === label).value;
      await press(`[data-action=addPicked][data-list="${list}"]`);
    },
    /** Drops a document, or any text, on the open form. */
    async drop(dropped) {
      const data = typeof dropped === "string" ? dropped : JSON.stringify(dropped.toDragData());
      const event = new app.element.ownerDocument.defaultView.MouseEvent("drop", { bubbles: true, cancelable: true });
      find(".ch-form").dispatchEvent(Object.assign(event, { dataTransfer: { getData: () => data } }));
      await table.settle();
    },
  };
}

export const windowOf = (client, className) =>
  [...client.foundry.applications.instances.values()].find((app) => app.element.matches(className));

export const lastMessage = (client) => client.notifications.at(-1)?.message;

export const HOSTILE = `<img src=x onerror="alert(1)"> {{x}} ] "'`;
