/** Runs in the page: keeps the controls, the address and the panels in step. */
import { cListing } from '../c-listing.js';
import { markup, type Html } from '../html.js';
import type { Seen } from './observe.js';
import { runOf, type Run } from './run.js';
import {
  FIELD_NAMES,
  hashOf,
  HEIGHT,
  parseSettings,
  textsOfHash,
  WIDTH,
  type FieldName,
  type Texts,
} from './settings.js';
import {
  bytesView,
  markersView,
  mutantView,
  pixelView,
  queriesView,
  statusView,
  verticesView,
} from './views.js';

/** Browsers refuse to change the address more than about ten times a second. */
const ADDRESS_DELAY_MS = 150;

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

const form = document.querySelector('form')!;
const shown = new Map<string, string>();
let texts: Texts;
let run: Run;
let addressTimer: number | undefined;

function element(id: string): HTMLElement {
  return document.getElementById(id)!;
}

function control(name: FieldName): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** Leaves a panel alone if it is unchanged, which keeps its selection and spares a screen reader. */
function show(id: string, { source }: Html): void {
  if (shown.get(id) !== source) element(id).innerHTML = source;
  shown.set(id, source);
}

function paint(id: string, { pixels }: Seen): void {
  const image = new ImageData(new Uint8ClampedArray(pixels), WIDTH, HEIGHT);
  (element(id) as HTMLCanvasElement).getContext('2d')!.putImageData(image, 0, 0);
}

function showPixel(): void {
  const { pixel } = run.settings;
  for (const cursor of document.querySelectorAll<HTMLElement>('.cursor')) {
    cursor.style.left = `${(100 * (pixel[0] + 0.5)) / WIDTH}%`;
    cursor.style.top = `${100 - (100 * (pixel[1] + 0.5)) / HEIGHT}%`;
  }
  const texel = run.trace.at(pixel)?.texel.join();
  for (const cell of element('texture').querySelectorAll('span'))
    cell.classList.toggle('traced', cell.dataset.texel === texel);
  show('pixel', pixelView(run));
  show('bytes', bytesView(run));
  show('vertices', verticesView(run));
}

function redraw(): void {
  const { settings, problems } = parseSettings(texts);
  run = runOf(settings);
  const { application, right, wrong } = run;

  for (const name of FIELD_NAMES) control(name).ariaInvalid = String(problems.has(name));
  for (const label of form.querySelectorAll<HTMLElement>('[data-calls]'))
    label.hidden = !label.dataset.calls!.split(' ').includes(settings.call);
  paint('right', right);
  if (wrong) paint('wrong', wrong);
  element('wrong').closest('figure')!.hidden = !wrong;
  show('markers', markersView(run));
  show('status', statusView(run, problems.values()));
  show(
    'mutation',
    mutantView(run, form.querySelector<HTMLElement>('[name=mutant] :checked')?.dataset.witness),
  );
  show('queries', queriesView(run));
  show('listing', markup`${cListing(application.program)}`);
  showPixel();
}

function change(name: FieldName, text: string): void {
  texts[name] = text;
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => history.replaceState(null, '', hashOf(texts)), ADDRESS_DELAY_MS);
}

function pointAt(x: number, y: number): void {
  run.settings.pixel = [Math.min(Math.max(x, 0), WIDTH - 1), Math.min(Math.max(y, 0), HEIGHT - 1)];
  change('pixel', run.settings.pixel.join(' '));
  showPixel();
}

function load(): void {
  clearTimeout(addressTimer);
  texts = textsOfHash(location.hash);
  for (const name of FIELD_NAMES) control(name).value = texts[name]!;
  redraw();
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  change(name as FieldName, value);
  redraw();
});
for (const picture of document.querySelectorAll<HTMLElement>('.picture')) {
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { left, bottom, width, height } = picture.getBoundingClientRect();
    pointAt(
      Math.floor((WIDTH * (clientX - left)) / width),
      Math.floor((HEIGHT * (bottom - clientY)) / height),
    );
  };
  picture.addEventListener('pointermove', follow);
  picture.addEventListener('pointerdown', follow);
  picture.addEventListener('keydown', (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [x, y] = run.settings.pixel.map((along, axis) => along + ARROWS[event.key][axis]);
    pointAt(x, y);
  });
}
// Unlike hashchange, this also fires for a link to the address that the page already has.
window.addEventListener('popstate', load);
load();
