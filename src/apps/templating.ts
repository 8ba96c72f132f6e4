/** For what is drawn outside a window of our own: chat messages and tracker rows. */

export const templatePath = (name: string): string => `systems/channeling/templates/${name}.hbs`;

export const draw = (name: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });

/**
 * Calls the handler that a pressed `data-press` button names. Not `data-action`: the chat log and the tracker would
 * take that for one of their own.
 */
export function onPress(root: HTMLElement, handle: (name: string, button: HTMLElement) => unknown): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-press]");
    if (!button) return;
    event.stopPropagation();
    if (event.detail <= 1) handle(button.dataset.press ?? "", button);
  });
}
