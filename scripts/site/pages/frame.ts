/** What surrounds every page, and the pieces that pages share. */
import type { Force } from '../../../conformance/spec/clauses.js';
import { FORCES } from '../../../conformance/explain/dossier.js';
import { markup, type Content, type Html } from '../html.js';

const SECTIONS = {
  'index.html': 'Topics',
  'playground.html': 'Playground',
  'disagreements.html': 'Disagreements',
  'implementations.html': 'Implementations',
};

export interface Page {
  file: string;
  title: string;
  body: Html;
  script?: string;
}

export function framed({ file, title, body, script }: Page): string {
  const links = Object.entries(SECTIONS).map(
    ([target, name]) =>
      markup`<a href="${target}" aria-current="${target === file ? 'page' : 'false'}">${name}</a>`,
  );
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · texcoord-cts</title>
<link rel="icon" href="images/upright.png">
<link rel="stylesheet" href="style.css">
${script && markup`<script defer src="${script}"></script>`}
<header><a class="brand" href="index.html"><img src="images/upright.png" alt="">texcoord-cts</a><nav>${links}</nav></header>
<main>${body}</main>
<footer>Generated from the suite’s catalogue, cases and reference renderer. The rules are in our words; where they and a specification differ, the specification is right.</footer>
</html>
`.source;
}

export function forceBadge(force: Force): Html {
  return markup`<span class="badge ${force}" title="${FORCES[force]}">${force}</span>`;
}

export function golden(id: string, description: string): Html {
  return markup`<img class="golden" src="images/${id.replace('golden/', '')}.png" alt="${description}">`;
}

/** A table that scrolls sideways by itself on a narrow screen. */
export function table(kind: string, headings: Content[], rows: Content): Html {
  const cells = headings.map((heading) => markup`<th scope="col">${heading}</th>`);
  return markup`<div class="scroller"><table class="${kind}"><thead><tr>${cells}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

export function bullets(items: Content[]): Html {
  return markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}
