import { keysOf } from '../../../conformance/cases/case.js';
import { atMost } from '../../../conformance/explain/layout.js';
import { outcomesOf, type Outcomes } from '../../../conformance/explain/outcomes.js';
import { isClean } from '../../../conformance/runner/result.js';
import { filterCases } from '../../../conformance/runner/select.js';
import { CLAUSES } from '../../../conformance/spec/clauses.js';
import type { Implementation } from '../../../conformance/spec/implementations.js';
import { clauseLink } from '../addresses.js';
import { ACCOUNTS, DISPUTES, type Dispute } from '../disputes.js';
import { joined, markup, prose, type Html } from '../html.js';
import type { Study } from '../study.js';
import { bullets, table, type Page } from './frame.js';

const MOST_REASONS = 2;

function breaksCell({ id, broken }: Implementation, clauses: string[]): Html {
  const links = clauses
    .filter((clause) => clause in broken)
    .map((clause) => markup`<a href="implementations.html#${id}.${clause}"><code>${clause}</code></a>`);
  return markup`<td>${links.length > 0 ? joined(links) : markup`<span class="quiet">none</span>`}</td>`;
}

function outcomeCell({ counts, choices, reasons }: Outcomes): Html {
  const tallies = [...counts]
    .filter(([status]) => status !== 'skip')
    .map(
      ([status, count]) =>
        markup`<span class="${isClean(status) ? 'good' : 'bad'}">${count}&nbsp;${status}</span>`,
    );
  const notes = atMost(MOST_REASONS, reasons).map((reason) => markup`<p class="quiet">${prose(reason)}</p>`);
  if (tallies.length === 0) return markup`<td class="quiet">does not apply</td>`;
  return markup`<td>${joined(tallies)}${choices.map((choice) => ['; ', prose(choice)])}${notes}</td>`;
}

function disputeSection({ id, question, says, ruling, clauses, probes }: Dispute, study: Study): Html {
  const accounts = keysOf(ACCOUNTS).map(
    (key) =>
      markup`<div class="card"><h4>${ACCOUNTS[key]}</h4><p class="${!says[key] && 'quiet'}">${prose(says[key] ?? 'Says nothing.')}</p></div>`,
  );
  const rules = clauses
    .map((each) => CLAUSES.get(each)!)
    .map((each) => [clauseLink(each), ' ', prose(each.rule)]);
  const probed = Object.values(probes).map((selectors) =>
    filterCases(study.cases, selectors).map((each) => each.id),
  );
  const headings = Object.entries(probes).map(
    ([heading, selectors]) => markup`${heading}<small>${selectors.join(' ')}</small>`,
  );
  const rows = study.implementations.map(
    (implementation) =>
      markup`<tr><th scope="row"><a href="implementations.html#${implementation.id}">${implementation.title}</a></th>${probed.map((ids) => outcomeCell(outcomesOf(implementation, ids)))}${breaksCell(implementation, clauses)}</tr>`,
  );
  return markup`<section id="${id}">
    <h2>${question}</h2>
    <div class="cards accounts">${accounts}</div>
    <div class="ruling"><h3>What we require</h3><p>${prose(ruling)}</p>${bullets(rules)}</div>
    <h3>What implementations do</h3>
    ${table('outcomes', ['Implementation', ...headings, 'Clauses broken'], rows)}
  </section>`;
}

export function disagreementsPage(study: Study): Page {
  return {
    file: 'disagreements.html',
    title: 'Where the sources disagree',
    body: markup`<h1>Where the sources disagree</h1>
      <p class="lead">Four documents describe <code>glTexCoordPointer</code>: SGI’s manual page of 1997, Microsoft’s
        Win32 page, the extension that came before GL 1.1, and the specification. The specification decides.</p>
      <p>Our copy of SGI’s page lacks its opening. The tables count cases by their recorded status. A case may fail for a fault that is beside the question;
        <a href="implementations.html">the matrix</a> says which clauses each implementation breaks.</p>
      ${bullets(DISPUTES.map(({ id, question }) => markup`<a href="#${id}">${question}</a>`))}
      ${DISPUTES.map((dispute) => disputeSection(dispute, study))}`,
  };
}
