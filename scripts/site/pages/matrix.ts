import type { Dossier } from '../../../conformance/explain/dossier.js';
import { outcomesOf } from '../../../conformance/explain/outcomes.js';
import { TOPICS } from '../../../conformance/spec/clauses.js';
import type { Implementation } from '../../../conformance/spec/implementations.js';
import { clauseLink, topicFile } from '../addresses.js';
import { markup, prose, type Html } from '../html.js';
import type { Study } from '../study.js';
import { bullets, table, type Page } from './frame.js';

const MARKS = {
  holds: ['✓', 'Every case that applies passes.'],
  mostly: [
    '(✓)',
    'Some cases pass. The rest warn, or do not pass for a reason that lies with another clause.',
  ],
  broken: ['✗', 'A fault is traced to this clause.'],
  unknown: ['?', 'Cases apply, but other faults or missing commands keep all of them from passing.'],
  untested: ['–', 'No case applies.'],
};

function cell(implementation: Implementation, { id }: Dossier, caseIds: string[]): Html {
  const { counts } = outcomesOf(implementation, caseIds);
  const passed = counts.get('pass') ?? 0;
  const applied = caseIds.length - (counts.get('skip') ?? 0);
  let mark: keyof typeof MARKS = passed === applied ? 'holds' : 'mostly';
  if (passed === 0) mark = applied === 0 ? 'untested' : 'unknown';
  if (id in implementation.broken) mark = 'broken';

  const [symbol, meaning] = MARKS[mark];
  const content = markup`${symbol}${applied > 0 && markup`<small>${passed}/${applied}</small>`}`;
  const link = markup`<a href="#${implementation.id}.${id}">${content}</a>`;
  return markup`<td class="${mark}" title="${meaning}">${mark === 'broken' ? link : content}</td>`;
}

function matrixRows({ dossiers, implementations, cases }: Study): Html[] {
  const row = (dossier: Dossier): Html => {
    const caseIds = cases.filter(({ clauses }) => clauses.includes(dossier.id)).map(({ id }) => id);
    const cells = dossier.unobservable
      ? markup`<td class="untested" colspan="${implementations.length}">cannot be observed</td>`
      : implementations.map((implementation) => cell(implementation, dossier, caseIds));
    return markup`<tr><th scope="row" title="${dossier.rule}">${clauseLink(dossier)}</th>${cells}</tr>`;
  };
  return TOPICS.flatMap((topic) => [
    markup`<tr class="group"><th colspan="${implementations.length + 1}"><a href="${topicFile(topic)}">${topic}</a></th></tr>`,
    ...dossiers.filter((dossier) => dossier.topic === topic).map(row),
  ]);
}

function versionRow({ id, title, renderer, version, profile, counts }: Implementation): Html {
  const tally = Object.entries(counts).map(([status, count]) => `${count}\u00a0${status}`);
  return markup`<tr><th scope="row"><a href="#${id}">${title}</a></th><td>${version}</td><td>${renderer}</td><td>${profile}</td><td>${tally.join(', ')}</td></tr>`;
}

function faultsSection(implementation: Implementation, { dossiers, cases }: Study): Html {
  const { id, title, broken } = implementation;
  const { reasons } = outcomesOf(
    implementation,
    cases.map((each) => each.id),
  );
  const notes = reasons.length > 0 && markup`<div class="notes">${bullets(reasons.map(prose))}</div>`;
  const faults = dossiers
    .filter((dossier) => dossier.id in broken)
    .map(
      (dossier) =>
        markup`<dt id="${id}.${dossier.id}">${clauseLink(dossier)}</dt><dd>${bullets(broken[dossier.id].map(prose))}</dd>`,
    );
  return markup`<h3 id="${id}">${title}</h3>${notes}
    ${faults.length > 0 ? markup`<dl class="facts faults">${faults}</dl>` : markup`<p>No fault was found.</p>`}`;
}

export function matrixPage(study: Study): Page {
  const { implementations } = study;
  const legend = Object.entries(MARKS).map(
    ([mark, [symbol, meaning]]) => markup`<dt class="${mark}">${symbol}</dt><dd>${meaning}</dd>`,
  );
  return {
    file: 'implementations.html',
    title: 'Implementations',
    body: markup`<h1>Implementations</h1>
      <p class="lead">What the suite recorded when it ran on these versions. An implementation that is not here was not run.</p>
      ${table('versions', ['Implementation', 'Version string', 'Renderer', 'Profile', 'Cases'], implementations.map(versionRow))}
      <h2>Clause by clause</h2>
      <p>Each cell also counts the cases that pass, out of those that apply.</p>
      <dl class="facts legend">${legend}</dl>
      ${table('matrix', ['Clause', ...implementations.map(({ title }) => title)], matrixRows(study))}
      <h2>The faults</h2>
      <p>For each implementation: the notes in its baseline, if it has any, then each broken clause with the conditions under which its cases fail.</p>
      ${implementations.map((implementation) => faultsSection(implementation, study))}`,
  };
}
