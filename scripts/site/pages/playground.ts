/** The playground's controls and empty panels. Its script fills them. */
import { enumName } from '../../../reference/index.js';
import { INKS, LETTER } from '../../../conformance/cases/kit/canvas.js';
import { MUTANTS } from '../../../conformance/mutants/index.js';
import { FAULT_KINDS, type Mutant } from '../../../conformance/mutants/variation.js';
import { markup, type Content, type Html } from '../html.js';
import { PRESETS } from '../playground/presets.js';
import {
  CALLS,
  FIELDS,
  hashOf,
  HEIGHT,
  INDEX_TYPES,
  TYPE_ENUMS,
  WIDTH,
  type FieldName,
} from '../playground/settings.js';
import type { Study } from '../study.js';
import type { Page } from './frame.js';

function labelled(label: string, control: Html, calls?: (keyof typeof CALLS)[]): Html {
  return markup`<label ${calls && markup`data-calls="${calls.join(' ')}"`}><span>${label}</span>${control}</label>`;
}

function numberInput(name: FieldName, step = '1'): Html {
  return markup`<input name="${name}" type="number" step="${step}">`;
}

function select(name: FieldName, labels: Record<string, string | number>): Html {
  const options = Object.entries(labels).map(
    ([value, label]) =>
      markup`<option value="${value}">${typeof label === 'number' ? enumName(label) : label}</option>`,
  );
  return markup`<select name="${name}">${options}</select>`;
}

function mutantSelect(witnesses: Study['witnesses']): Html {
  const group = (label: string, mutants: Mutant[]): Content =>
    mutants.length > 0 &&
    markup`<optgroup label="${label}">${mutants.map(
      ({ id }) => markup`<option data-witness="${witnesses.get(id)}">${id}</option>`,
    )}</optgroup>`;
  const shown = MUTANTS.filter(({ id }) => witnesses.has(id));
  const others = MUTANTS.filter(({ id }) => !witnesses.has(id));
  const groups = FAULT_KINDS.map((kind) =>
    group(
      kind.replaceAll('-', ' '),
      shown.filter((each) => each.kind === kind),
    ),
  );
  return markup`<select name="mutant" aria-label="Mutant"><option value="">None</option>${groups}${group('not known to show here', others)}</select>`;
}

function controls({ witnesses }: Study): Html {
  const modes = Object.fromEntries(FIELDS.mode.options.map((mode) => [mode, `GL_${mode}`]));
  return markup`<form novalidate autocomplete="off">
    <fieldset><legend>glTexCoordPointer</legend>
      ${labelled('size', numberInput('size'))}
      ${labelled('type', select('type', TYPE_ENUMS))}
      ${labelled('stride', numberInput('stride'))}
      ${labelled('offset', numberInput('offset'))}
      ${labelled('the data is', select('data', { matching: 'as described', 'float-pairs': 'pairs of floats' }))}
      ${labelled('it lies in', select('source', { client: 'client memory', buffer: 'a buffer object' }))}
      ${labelled('the array is', select('array', { enabled: 'enabled', disabled: 'disabled' }))}
      ${labelled('bottom q (size 4)', numberInput('q', '0.25'))}
    </fieldset>
    <fieldset><legend>The draw</legend>
      ${labelled('call', select('call', CALLS))}
      ${labelled('mode', select('mode', modes))}
      ${labelled('first', numberInput('first'), ['arrays'])}
      ${labelled('count', numberInput('count'), ['arrays'])}
      ${labelled('indices', markup`<input name="indices" spellcheck="false">`, ['elements', 'range-elements', 'array-element'])}
      ${labelled('index type', select('indexType', INDEX_TYPES), ['elements', 'range-elements'])}
      ${labelled('shape', select('shape', { rectangle: 'rectangle', trapezium: 'trapezium' }))}
      ${labelled('through a list', select('list', { no: 'no', yes: 'yes' }))}
    </fieldset>
    <fieldset><legend>After the fetch</legend>
      ${labelled('texgen', select('texgen', { off: 'off', s: 's', t: 't', st: 's and t' }))}
      ${labelled('matrix, by rows', markup`<textarea name="matrix" rows="4" wrap="off" spellcheck="false"></textarea>`)}
    </fieldset>
    <fieldset class="single"><legend>Switch on a bug</legend>${mutantSelect(witnesses)}</fieldset>
    <input name="pixel" type="hidden">
  </form>`;
}

function picture(id: string, caption: string, overlay?: Html): Html {
  return markup`<figure><figcaption>${caption}</figcaption>
    <div class="picture" tabindex="0" role="img" aria-label="${caption}. The arrow keys choose a pixel to trace.">
      <canvas id="${id}" width="${WIDTH}" height="${HEIGHT}"></canvas>${overlay}<span class="cursor"></span>
    </div></figure>`;
}

function texture(): Html {
  const texels = LETTER.map((row, fromTop) =>
    row
      .split('')
      .map(
        (ink, i) =>
          markup`<span data-texel="${i},${LETTER.length - 1 - fromTop}" style="background: rgb(${INKS[ink].join()})"></span>`,
      ),
  );
  return markup`<div id="texture" role="img" aria-label="The texture: a letter F on four coloured quarters">${texels}</div>`;
}

export function playgroundPage(study: Study): Page {
  const presets = Object.entries(PRESETS).map(
    ([name, texts]) => markup`<a href="${hashOf(texts)}">${name}</a>`,
  );
  const columns = ['Vertex', 'Element', 'Bytes', 'After the fetch', 'After texgen', 'After the matrix'];
  return {
    file: 'playground.html',
    title: 'Playground',
    script: 'playground.js',
    body: markup`<h1>Playground</h1>
      <p>The reference renderer runs in this page, on an array of six elements. The address holds your settings.</p>
      <noscript><p class="notice bad">The playground needs JavaScript.</p></noscript>
      <nav class="presets" aria-label="Examples">${presets}</nav>
      <div class="playground">
        <div class="stage">
          <div class="watched"><div class="pictures">${picture('right', 'The reference', markup`<div id="markers"></div>`)}${picture('wrong', 'The mutant')}</div>
          <div id="status" role="status"></div></div>
          <div id="mutation" role="status"></div>
        </div>
        ${controls(study)}
        <div class="panels">
          <section class="trace"><h2>Point at a pixel</h2>${texture()}<div id="pixel"></div></section>
          <section><h2>Queries and errors</h2><div class="scroller"><table><tbody id="queries"></tbody></table></div></section>
          <section class="wide"><h2>Bytes, coloured by the element that reads them</h2><div id="bytes"></div>
            <p class="quiet">Those that reach the pixel are underlined.</p></section>
          <section class="wide"><h2>(s, t, r, q) of each vertex</h2><div class="scroller"><table>
            <thead><tr>${columns.map((column) => markup`<th scope="col">${column}</th>`)}</tr></thead><tbody id="vertices"></tbody>
          </table></div></section>
          <section class="wide"><h2>The same in C</h2><pre id="listing"></pre></section>
        </div>
      </div>`,
  };
}
