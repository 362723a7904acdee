/** Movement by the arrow keys. */

/** To the right, and down. */
export const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes one button the only stop for Tab among those of its container. */
export function setTabStop(container: HTMLElement, stop: Element | null | undefined): void {
  const buttons = [...container.querySelectorAll('button')];
  for (const button of buttons) button.tabIndex = button === (stop ?? buttons[0]) ? 0 : -1;
}

/** Lets the arrows, Home and End move among a container's buttons, which lie in rows of `columns`. */
export function moveByArrows(container: HTMLElement, columns = 1): void {
  container.addEventListener('keydown', (event) => {
    const buttons = [...container.querySelectorAll('button')];
    const arrow = ARROWS[event.key];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    const to = arrow ? from + arrow[0] + columns * arrow[1] : { Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    if (!buttons[to]) return;
    setTabStop(container, buttons[to]);
    buttons[to].focus();
  });
}

/** Scrolls a list, and never the page, until the item shows. */
export function revealIn(list: HTMLElement, item: HTMLElement): void {
  const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), item.offsetTop);
}
