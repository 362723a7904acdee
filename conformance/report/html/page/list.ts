/** A list of buttons that is one stop for Tab, and builds its rows only as they are needed. */
import { moveByArrows, revealIn, setTabStop } from './arrows.js';
import { h } from './dom.js';

const ROWS_AT_ONCE = 100;

export class List<Item> {
  readonly element = h('div.list', { role: 'group' });
  private items: readonly Item[] = [];
  private rows: HTMLElement[] = [];
  private marked: HTMLElement | undefined;

  constructor(
    label: string,
    private readonly rowOf: (item: Item) => HTMLElement,
  ) {
    const { element } = this;
    element.ariaLabel = label;
    moveByArrows(element);
    element.addEventListener('scroll', () => {
      if (element.scrollTop + 2 * element.clientHeight > element.scrollHeight)
        this.buildPast(this.rows.length);
    });
  }

  show(items: readonly Item[], chosen?: Item): this {
    if (items !== this.items) {
      [this.items, this.rows] = [items, []];
      this.element.replaceChildren();
      this.element.scrollTop = 0;
    }
    const index = items.indexOf(chosen!);
    if (this.rows.length <= Math.max(index, 0)) this.buildPast(index);
    const row = this.rows[index];
    if (row === this.marked) return this;
    if (this.marked) this.marked.ariaCurrent = null;
    this.marked = row;
    if (!row) return this;
    row.ariaCurrent = 'true';
    setTabStop(this.element, row);
    if (this.element.contains(document.activeElement)) row.focus({ preventScroll: true });
    revealIn(this.element, row);
    return this;
  }

  private buildPast(index: number): void {
    for (const item of this.items.slice(this.rows.length, index + ROWS_AT_ONCE)) {
      const row = this.rowOf(item);
      row.tabIndex = this.rows.length === 0 ? 0 : -1;
      this.rows.push(this.element.appendChild(row));
    }
  }
}
