/** A diagram of the texture coordinate array: a row for each element, with its bytes and what they mean. */
import { enumName } from '../../../../reference/api/enums.js';
import { elementBytes, fetchElements, isPacked } from '../../../../reference/pipeline/fetch.js';
import { blockNames, printStep } from '../../../program/print.js';
import type { Program } from '../../../program/program.js';
import { h } from './dom.js';
import { replay, type Located, type Reading } from './replay.js';

const MOST_ELEMENTS = 16;
const MOST_GAP_BYTES = 8;
const MOST_VERTICES = 4;

function hex(bytes: Uint8Array): HTMLElement {
  return h('span.hex', {}, Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' '));
}

function gap(bytes: Uint8Array): HTMLElement | false {
  const first = hex(bytes.subarray(0, MOST_GAP_BYTES));
  if (bytes.length > MOST_GAP_BYTES) first.append(' …');
  return bytes.length > 0 && h('td.gap', {}, h('span', {}, `${bytes.length} skipped`), first);
}

/** Those that are drawn, each after its predecessor, since reading one element off is a common fault. */
function elementsToShow(drawn: readonly number[]): number[] {
  const withNeighbours = new Set([...new Set(drawn)].flatMap((element) => [element - 1, element]));
  return [...withNeighbours].filter((element) => element >= 0).toSorted((a, b) => a - b);
}

function diagram({ elements }: Reading, { array, memory, name, offset }: Located): HTMLElement[] {
  const { size, type, stride } = array;
  const length = elementBytes(size, type);
  const step = stride || length;
  const fields = isPacked(type) ? [[0, 1, 2, 3]] : Array.from({ length: size }, (_, c) => [c]);
  const fieldBytes = length / fields.length;

  const rowOf = (element: number): HTMLElement => {
    const at = offset + element * step;
    const values = new Float64Array(4);
    fetchElements(array, Uint32Array.of(element), values);
    const vertices = elements.flatMap((each, vertex) => (each === element ? vertex : []));
    const more = vertices.length > MOST_VERTICES ? ', …' : '';
    const cells = fields.map((components, n) =>
      h(
        `td.field.${'strq'[n]}`,
        {},
        h('span', {}, components.map((c) => `${'strq'[c]} = ${Number(values[c].toPrecision(7))}`).join(', ')),
        hex(memory.subarray(at + n * fieldBytes, at + (n + 1) * fieldBytes)),
      ),
    );
    return h(
      vertices.length > 0 ? 'tr' : 'tr.unread',
      {},
      h('th', {}, String(element)),
      h('td', {}, vertices.slice(0, MOST_VERTICES).join(', ') + more || 'none'),
      h('td', {}, String(at)),
      ...cells,
      gap(memory.subarray(at + length, at + step)),
    );
  };

  const shown = elementsToShow(elements);
  const spacing =
    stride === 0 ? ` (elements ${length} bytes apart)` : step < length ? ' (elements overlap)' : '';
  const heads = ['Element', 'Vertex', 'Byte'].map((text) => h('th', {}, text));
  return [
    h(
      'p.note',
      {},
      `Size ${size}, ${enumName(type)}, stride ${stride}${spacing}, from byte ${offset} of ${name}.`,
    ),
    h(
      'div.scrolls',
      { tabIndex: 0, role: 'group', ariaLabel: 'The array’s bytes' },
      h('table', {}, h('tr', {}, ...heads), ...shown.slice(0, MOST_ELEMENTS).map(rowOf)),
    ),
    ...(shown.length > MOST_ELEMENTS
      ? [h('p.note', {}, `The draw goes on to element ${shown.at(-1)}.`)]
      : []),
  ];
}

/** Undefined if no draw reads the array. */
export function arrayBytes(program: Program, lastStep: number, es: boolean): HTMLElement | undefined {
  const { readings } = replay(program, lastStep, es);
  if (readings.length === 0) return undefined;
  const names = blockNames(program.blocks);
  const options = readings.map(({ firstStep, unit }, n) =>
    h(
      'option',
      {},
      `${n + 1} of ${readings.length}, unit ${unit}: ${printStep(program.steps[firstStep], names)}`,
    ),
  );
  const body = h('div');
  const show = (): void => {
    const reading = readings[choice.selectedIndex];
    // Memory and pointers may change after a draw, so the program is run again only as far as this one.
    body.replaceChildren(...diagram(reading, replay(program, reading.lastStep, es).arrayOf(reading.unit)));
  };
  const choice = h<HTMLSelectElement>('select', { ariaLabel: 'Draw', onchange: show }, ...options);
  choice.selectedIndex = readings.length - 1;
  show();
  return h(
    'section.bytes',
    {},
    h('h3', {}, 'The array, as the draw should read it'),
    readings.length > 1 && choice,
    body,
  );
}
