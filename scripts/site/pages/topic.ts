import type { Case } from '../../../conformance/cases/case.js';
import type { Dossier } from '../../../conformance/explain/dossier.js';
import { plural } from '../../../conformance/report/text.js';
import { sourceName, TOPICS, type Topic } from '../../../conformance/spec/clauses.js';
import { topicFile } from '../addresses.js';
import { DISPUTES } from '../disputes.js';
import { exampleOf, type Example } from '../example.js';
import { joined, markup, prose, type Content, type Html } from '../html.js';
import type { Study } from '../study.js';
import { bullets, forceBadge, golden, type Page } from './frame.js';
import { BLURBS } from './home.js';

function fact(name: string, items: Content[], show: (items: Content[]) => Content = joined): Content {
  return items.length > 0 && markup`<dt>${name}</dt><dd>${show(items)}</dd>`;
}

function clauseSection(dossier: Dossier, { witnesses }: Study): Html {
  const { id, force, rule, sources, cases, families, unobservable, implementedIn, judged, brokenBy } =
    dossier;
  const selectors = Object.entries(families).map(
    ([family, count]) => markup`<code>${family}</code>&nbsp;(${count})`,
  );
  const mistakes = dossier.mistakes.map(
    (mutant) =>
      markup`As if ${prose(mutant.fault)}. ${witnesses.has(mutant.id) && markup`<a href="playground.html${witnesses.get(mutant.id)}">See it</a>`}`,
  );
  const breakers = brokenBy.map(
    ({ implementation }) =>
      markup`<a class="bad" href="implementations.html#${implementation.id}.${id}">${implementation.title}</a>`,
  );
  const disputes = DISPUTES.filter(({ clauses }) => clauses.includes(id)).map(
    (dispute) => markup`<a href="disagreements.html#${dispute.id}">${dispute.question}</a>`,
  );
  const tests = markup`<details><summary>${plural(cases, 'case')}</summary>${joined(selectors)}</details>`;
  const unbroken = judged.length > 0 ? [`None of the ${judged.length} judged on it`] : [];
  return markup`<section class="clause" id="${id}">
    <h3><a href="#${id}"><code>${id}</code></a> ${forceBadge(force)}</h3>
    <p class="rule">${prose(rule)}</p>
    <dl class="facts">
      ${fact('Sources', [sources.map(sourceName).join(' · ')])}
      ${fact('Disputed', disputes)}
      ${fact('Tested by', [unobservable ? ['No case. ', prose(unobservable)] : tests])}
      ${fact(
        'Reference',
        implementedIn.map((file) => markup`<code>${file}</code>`),
      )}
      ${fact('Mistakes', mistakes, bullets)}
      ${fact('Broken by', breakers.length > 0 ? breakers : unbroken, (items) => joined(items, ' · '))}
    </dl>
  </section>`;
}

function exampleSection({ id, plan, listing, answers }: Example): Html {
  const result = id.startsWith('golden/')
    ? golden(id, plan)
    : bullets(answers.map((answer) => markup`<code>${answer}</code>`));
  return markup`<h2>An example</h2>
    <p>${prose(plan)} <span class="quiet">This is the case <code>${id}</code>, without its set-up.</span></p>
    <div class="example"><pre>${listing}</pre><div><h3>The reference gives</h3>${result}</div></div>`;
}

function gallery(scenes: Case[]): Content {
  const figures = scenes.map(
    ({ id, plan }) =>
      markup`<figure>${golden(id, id)}<figcaption><code>${id}</code><br>${prose(plan)}</figcaption></figure>`,
  );
  return scenes.length > 0 && markup`<h2>Golden images</h2><div class="gallery">${figures}</div>`;
}

export function topicPage(topic: Topic, study: Study): Page {
  const dossiers = study.dossiers.filter((each) => each.topic === topic);
  const scenes = study.cases.filter(
    ({ id, clauses }) => id.startsWith('golden/') && dossiers.some((each) => clauses.includes(each.id)),
  );
  const siblings = TOPICS.map(
    (each) =>
      markup`<a href="${topicFile(each)}" aria-current="${each === topic ? 'page' : 'false'}">${each}</a>`,
  );
  return {
    file: topicFile(topic),
    title: topic,
    body: markup`<div class="with-sidebar">
      <article>
        <h1>${topic}</h1>
        <p class="lead">${BLURBS[topic]}</p>
        ${exampleSection(exampleOf(topic, study.cases))}
        <h2>Clauses</h2>
        ${dossiers.map((dossier) => clauseSection(dossier, study))}
        ${gallery(scenes)}
      </article>
      <nav class="sidebar" aria-label="Topics">${siblings}</nav>
    </div>`,
  };
}
