/** The playground's panels, as markup. */
import { initialBytes } from '../../../conformance/program/program.js';
import { MUTANTS } from '../../../conformance/mutants/index.js';
import { plural } from '../../../conformance/report/text.js';
import { CLAUSES } from '../../../conformance/spec/clauses.js';
import { clauseLink } from '../addresses.js';
import { joined, markup, prose, type Content, type Html } from '../html.js';
import { positionsOf } from './application.js';
import { answersDiffer, differingPixels, type Seen } from './observe.js';
import type { Run } from './run.js';
import { CALLS } from './settings.js';
import { STAGES } from './trace.js';

/** The style sheet has this many colours for elements. */
const HUES = 6;

function hueOf(element: number): string {
  return `var(--element-${element % HUES})`;
}

function chip(element: number): Html {
  return markup`<span class="chip" style="background: ${hueOf(element)}">${element}</span>`;
}

function shortly(value: number): string {
  const rounded = Number(value.toPrecision(4));
  return rounded !== 0 && Math.abs(Math.log10(Math.abs(rounded))) > 4
    ? rounded.toExponential(1)
    : String(rounded);
}

function tracedVertices({ trace, settings }: Run): number[] {
  return trace.at(settings.pixel)?.vertices ?? [];
}

/** The first and last byte that a vertex read, from the start of the memory. */
function bytesOf({ trace, right }: Run, vertex: number): [first: number, last: number] | undefined {
  const read = trace.texCoordReads.at(vertex);
  const first = right.pointerOffset + (read?.byteOffset ?? 0);
  return read && [first, first + read.byteLength - 1];
}

export function markersView({ settings }: Run): Html {
  return markup`${positionsOf(settings.shape).map(
    ([x, y], element) =>
      markup`<span class="marker" style="left: ${50 + 50 * x}%; top: ${50 - 56 * y}%">${chip(element)}</span>`,
  )}`;
}

export function statusView({ right: { errors, thrown }, settings }: Run, problems: Iterable<string>): Html {
  const faults = [
    ...problems,
    ...errors.pointer.map((error) => `glTexCoordPointer raised ${error}, and left the array as it was.`),
    ...errors.draw.map((error) => `${CALLS[settings.call]} raised ${error}.`),
    ...(thrown ? [`${thrown}. A real GL would crash, or draw whatever lies there.`] : []),
  ];
  return faults.length > 0
    ? markup`${faults.map((fault) => markup`<p class="notice bad">${prose(fault)}</p>`)}`
    : markup`<p class="notice good"><code>GL_NO_ERROR</code>, and every read is in range.</p>`;
}

/** `witness` is the address of settings under which the mutant shows. */
export function mutantView({ settings, right, wrong }: Run, witness: string | undefined): Html {
  const mutant = MUTANTS.find(({ id }) => id === settings.mutant);
  if (!mutant || !wrong) return markup``;
  const pixels = differingPixels(right, wrong);
  const effects = [
    pixels > 0 && `It changes ${plural(pixels, 'pixel')}.`,
    wrong.thrown && wrong.thrown !== right.thrown
      ? `${wrong.thrown}.`
      : answersDiffer(right, wrong) && 'It changes a query or an error.',
  ].filter(Boolean);
  const hidden = witness
    ? markup`These settings hide it: <a href="${witness}">use ones that show it</a>.`
    : 'These settings hide it.';
  return markup`<p class="notice">The mutant behaves as if ${prose(mutant.fault)}, which breaks
    ${clauseLink(CLAUSES.get(mutant.clause)!)}. ${effects.length > 0 ? effects.join(' ') : hidden}</p>`;
}

/** One span for each stretch of bytes with the same readers, since a span for each byte is slow to lay out. */
export function bytesView(run: Run): Html {
  const { program, texCoords } = run.application;
  const bytes = initialBytes(program.blocks[texCoords]);
  const traced = tracedVertices(run);
  const reads = run.trace.texCoordReads.map(({ element }, vertex) => {
    const [first, last] = bytesOf(run, vertex)!;
    return { element, first, end: last + 1, isTraced: traced.includes(vertex) };
  });
  const cuts = [...new Set([0, bytes.length, ...reads.flatMap(({ first, end }) => [first, end])])].toSorted(
    (a, b) => a - b,
  );

  const stretches = cuts.slice(1).map((to, index) => {
    const from = cuts[index];
    const covering = reads.filter(({ first, end }) => first <= from && to <= end);
    const readers = [...new Set(covering.map(({ element }) => element))];
    const stripes = readers.map(
      (element, n) => `${hueOf(element)} ${(100 * n) / readers.length}% ${(100 * (n + 1)) / readers.length}%`,
    );
    const isRead = readers.length > 0;
    const starting = covering.find(({ first }) => first === from);
    const hex = Array.from(bytes.subarray(from, to), (byte) => `${byte.toString(16).padStart(2, '0')} `);
    return markup`<span class="bytes${isRead && ' read'}${covering.some(({ isTraced }) => isTraced) && ' traced'}"
      title="Bytes ${from}–${to - 1}: ${isRead ? `read by element ${readers.join(' and ')}` : 'not read'}"
      ${isRead && markup`style="background: linear-gradient(${stripes.join()})"`}
      ${starting && markup`data-starts="${starting.element}"`}>${hex}</span>`;
  });
  return markup`${stretches}`;
}

export function verticesView(run: Run): Html {
  const { trace } = run;
  const traced = tracedVertices(run);
  if (trace.coords.length === 0)
    return markup`<tr><td colspan="6" class="quiet">No vertex was drawn.</td></tr>`;
  return markup`${trace.coords.map((stages, vertex) => {
    const texts = STAGES.map((stage) => stages[stage]!.map(shortly).join(', '));
    return markup`<tr class="${traced.includes(vertex) && 'traced'}"><td>${vertex}</td><td>${chip(trace.elementOf(vertex))}</td><td>${bytesOf(run, vertex)?.join('–') ?? 'none'}</td>${texts.map(
      (text, n) => markup`<td class="${text === texts[n - 1] && 'quiet'}">${text}</td>`,
    )}</tr>`;
  })}`;
}

export function pixelView(run: Run): Html {
  const { settings, trace } = run;
  const fragment = trace.at(settings.pixel);
  const pixel = markup`Pixel <b>(${settings.pixel.join(', ')})</b>`;
  if (!fragment) return markup`<p>${pixel} is background: nothing was drawn there.</p>`;
  const origins = fragment.vertices.map((vertex): Content => {
    const bytes = bytesOf(run, vertex);
    return markup`<li>vertex ${vertex}: element ${chip(trace.elementOf(vertex))}, ${bytes ? `bytes ${bytes.join('–')}` : 'with the current coordinate'}</li>`;
  });
  return markup`<p>${pixel} shows texel <b>(${fragment.texel.join(', ')})</b>, at
    s/q = ${shortly(fragment.s)} and t/q = ${shortly(fragment.t)}, from</p><ul>${origins}</ul>`;
}

export function queriesView({ right, wrong }: Run): Html {
  const rowsOf = ({ answers, errors }: Seen): Record<string, string> => ({
    ...answers,
    'error after pointer': errors.pointer.join() || 'GL_NO_ERROR',
    'error after draw': errors.draw.join() || 'GL_NO_ERROR',
  });
  const theirs = wrong && rowsOf(wrong);
  const rows = Object.entries(rowsOf(right)).map(([name, answer]) => {
    const differs =
      theirs && theirs[name] !== answer && markup`<span class="bad">mutant: ${theirs[name]}</span>`;
    return markup`<tr><th scope="row">${name}</th><td>${joined([answer, differs].filter(Boolean), ' ')}</td></tr>`;
  });
  return markup`${rows}`;
}
