/** A grid of equal rows with one selected. Only the rows in view exist, so its length costs nothing. */

/** Drawn beyond each edge once the list is scrolled, so that no gap shows. A new result has no time for them. */
const SPARE_ROWS = 2;
const ROW_EMS = 3.3;

export interface RowListener<T> {
  /** The HTML of one row's cells. */
  draw: (item: T) => string;
  /** The selection has moved. */
  select: () => void;
  /** Enter was pressed. */
  choose: (item: T) => void;
}

export class RowList<T> {
  readonly #grid: HTMLElement;
  readonly #body: HTMLElement;
  readonly #listener: RowListener<T>;
  #items: readonly T[] = [];
  #drawn = new Map<T, Element>();
  #selected = 0;
  #rowHeight = 1;
  // Remembered, because asking the grid would make each keystroke lay the page out twice.
  #height = 0;
  #top = 0;

  /** `grid` scrolls, and `body`, inside it, holds the rows. */
  constructor(grid: HTMLElement, body: HTMLElement, listener: RowListener<T>) {
    this.#grid = grid;
    this.#body = body;
    this.#listener = listener;
    grid.addEventListener("scroll", () => {
      this.#top = grid.scrollTop;
      this.#draw();
    });
    grid.addEventListener("keydown", this.#onKey.bind(this));
    grid.addEventListener("click", ({ target }) => {
      const item = this.itemAt(target);
      if (item) this.#select(this.#items.indexOf(item));
    });
    new ResizeObserver(this.#measure.bind(this)).observe(grid);
    this.#measure();
  }

  get selected(): T | undefined {
    return this.#items[this.#selected];
  }

  itemAt(target: EventTarget | null): T | undefined {
    return [...this.#drawn].find(([, row]) => row.contains(target as Node | null))?.[0];
  }

  /** Shows a new result from its top. */
  show(items: readonly T[]): void {
    if (this.#top > 0) this.#grid.scrollTop = this.#top = 0;
    this.#fill(items, 0);
  }

  /** Draws every row anew and keeps the user's place: on the row that `isSame`, or else where that row was. */
  refresh(items: readonly T[], isSame: (item: T) => boolean): void {
    const place = items.findIndex(isSame);
    this.#drawn.clear();
    this.#fill(items, place < 0 ? this.#selected : place);
  }

  #fill(items: readonly T[], selected: number): void {
    this.#items = items;
    this.#selected = Math.max(0, Math.min(selected, items.length - 1));
    this.#grid.ariaRowCount = String(items.length);
    this.#draw();
    this.#listener.select();
  }

  /** Rows grow with Foundry's font size setting. */
  #measure(): void {
    this.#height = this.#grid.clientHeight;
    this.#top = this.#grid.scrollTop;
    this.#rowHeight = Math.round(ROW_EMS * parseFloat(getComputedStyle(this.#grid).fontSize));
    this.#grid.style.setProperty("--row", `${this.#rowHeight}px`);
    this.#draw();
  }

  #select(place: number): void {
    const top = Math.max(0, Math.min(place, this.#items.length - 1)) * this.#rowHeight;
    this.#grid.scrollTop = this.#top = Math.min(top, Math.max(this.#top, top + this.#rowHeight - this.#height));
    this.#fill(this.#items, place);
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(this.#height / this.#rowHeight) - 1);
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step) this.#select(this.#selected + step);
    else if (event.key !== "Enter") return;
    else if (this.selected && !event.repeat) this.#listener.choose(this.selected);
    event.preventDefault();
    // Foundry would pan the canvas too.
    event.stopPropagation();
  }

  #newRow(item: T): Element {
    const row = document.createElement("div");
    row.innerHTML = this.#listener.draw(item);
    return Object.assign(row, { role: "row", draggable: true });
  }

  #draw(): void {
    const [grid, body, rowHeight] = [this.#grid, this.#body, this.#rowHeight];
    const whole = this.#items.length * rowHeight;
    const top = Math.max(0, Math.min(this.#top, whole - this.#height));
    const spare = top > 0 ? SPARE_ROWS : 0;
    const first = Math.max(0, Math.floor(top / rowHeight) - spare);
    const inView = this.#items.slice(first, Math.ceil((top + this.#height) / rowHeight) + spare);

    // A row that stays in view is left alone, so that a click or a drag on it is not cut short.
    const rows = new Map(inView.map((item) => [item, this.#drawn.get(item) ?? this.#newRow(item)]));
    const kept = new Set(rows.values());
    for (const row of [...body.children]) if (!kept.has(row)) row.remove();
    this.#drawn = rows;
    grid.removeAttribute("aria-activedescendant");
    let [place, next] = [first, body.firstElementChild];
    for (const row of kept) {
      if (row === next) next = row.nextElementSibling;
      else body.insertBefore(row, next);
      row.id = `${grid.id}-${place}`;
      row.ariaSelected = String(place === this.#selected);
      if (place === this.#selected) grid.setAttribute("aria-activedescendant", row.id);
      row.ariaRowIndex = String(++place);
    }
    body.style.cssText = `height: ${whole}px; padding-top: ${first * rowHeight}px`;
  }
}
