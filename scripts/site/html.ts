/** Markup from templates. Whatever is put into one stays text, unless it is markup itself. */

export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(template: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(String.raw({ raw: template }, ...contents.map(sourceOf)));
}

export function joined(contents: readonly Content[], separator = ', '): Content {
  return contents.map((content, n) => [n > 0 && separator, content]);
}

/** Sets GL names and `quoted words` as code. */
export function prose(text: string): Content {
  return text
    .split(/(`[^`]+`|\bgl[A-Z]\w+|\b[A-Z\d]*_[A-Z\d]\w*)/)
    .map((part, n) => (n % 2 ? markup`<code>${part.replaceAll('`', '')}</code>` : part));
}
