import { keysOf } from '../../../conformance/cases/case.js';
import { clausesOfTopic, FORCES } from '../../../conformance/explain/dossier.js';
import { plural } from '../../../conformance/report/text.js';
import { TOPICS, type Topic } from '../../../conformance/spec/clauses.js';
import { topicFile } from '../addresses.js';
import { markup, prose } from '../html.js';
import type { Study } from '../study.js';
import { forceBadge, golden, type Page } from './frame.js';

export const BLURBS: Readonly<Record<Topic, string>> = {
  'Describing an array': 'What size, type, stride and pointer say about memory.',
  'Enabling an array': 'The switch, and what vertices get while it is off.',
  Errors: 'Which calls are refused, with which code, and what they leave behind.',
  'Defaults and queries': 'The state that a context starts with, and how to read it back.',
  'Fetching elements': 'How bytes become s, t, r and q, and when they are read.',
  Drawing: 'Which elements each draw call uses, and in what order.',
  'glBegin and glEnd': 'How arrays and immediate mode get along.',
  'Interleaved arrays': 'One call that describes and switches several arrays.',
  'Attribute stacks': 'Which push saves an array, and which does not.',
  'Display lists': 'Pointer calls run at once, and draws copy their data.',
  'After the fetch': 'Texgen, the matrix, clipping, division by q, and sampling.',
  Feedback: 'Reading transformed coordinates back as numbers.',
  'Texture units': 'An array for each unit, and two selectors that are easily confused.',
  'Buffer objects': 'When the pointer is an offset, and into which buffer.',
  'Extensions and ES': 'The older extension, locked arrays, more types, and OpenGL ES 1.1.',
};

const JOURNEY: [Topic, step: string, text: string][] = [
  ['Describing an array', 'Describe', 'glTexCoordPointer records where the elements are. It reads nothing.'],
  ['Drawing', 'Choose', 'A draw call names elements, in a run or by index.'],
  [
    'Fetching elements',
    'Fetch',
    'Element i is read at pointer + i × stride, and filled out to (s, t, r, q).',
  ],
  ['After the fetch', 'Sample', 'After texgen and the matrix, each pixel takes the texel at (s/q, t/q).'],
];

const SHOWCASE = ['upright', 'shorts', 'matrix-rotate', 'trapezium-with-q'].map((name) => `golden/${name}`);

export function homePage({ cases, dossiers }: Study): Page {
  const showcase = cases.filter(({ id }) => SHOWCASE.includes(id)).map(({ id, plan }) => golden(id, plan));
  const journey = JOURNEY.map(
    ([topic, step, text]) => markup`<li><a href="${topicFile(topic)}">${step}</a><p>${prose(text)}</p></li>`,
  );
  const cards = TOPICS.map(
    (topic) =>
      markup`<a class="card" href="${topicFile(topic)}"><h3>${topic}</h3><p>${BLURBS[topic]}</p><span class="quiet">${plural(clausesOfTopic(topic).length, 'clause')}</span></a>`,
  );
  const forces = keysOf(FORCES).map(
    (force) => markup`<dt>${forceBadge(force)}</dt><dd>${FORCES[force]}</dd>`,
  );
  return {
    file: 'index.html',
    title: 'Texture coordinate arrays',
    body: markup`
      <section class="hero">
        <div>
          <h1>OpenGL texture coordinate arrays</h1>
          <p class="lead">All that happens between <code>glTexCoordPointer</code> and a pixel, as ${dossiers.length}
            short clauses. Each has its sources, its usual mistakes, and its share of the suite’s ${cases.length.toLocaleString('en')} cases.</p>
          <p><a class="button" href="playground.html">Open the playground</a></p>
        </div>
        <div class="showcase">${showcase}</div>
      </section>
      <h2>From memory to a pixel</h2>
      <ol class="journey">${journey}</ol>
      <h2>Topics</h2>
      <div class="cards">${cards}</div>
      <h2>How to read a clause</h2>
      <dl class="facts">${forces}</dl>
      <p>In a terminal, <code>texcoord-cts explain</code> gives the same account of any clause, case or GL name.</p>`,
  };
}
