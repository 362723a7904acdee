/** Where things are on the site. Every page is in one folder. */
import { slugOf } from '../../conformance/explain/dossier.js';
import type { Clause, Topic } from '../../conformance/spec/clauses.js';
import { markup, type Html } from './html.js';

export function topicFile(topic: Topic): string {
  return `${slugOf(topic)}.html`;
}

export function clauseLink({ id, topic }: Clause): Html {
  return markup`<a href="${topicFile(topic)}#${id}"><code>${id}</code></a>`;
}
