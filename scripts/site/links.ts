/** Finds the links of a site that lead nowhere. A link that leaves the site counts, since the site needs no network. */

export type Files = ReadonlyMap<string, string | Uint8Array>;

function valuesOf(page: string, attributes: string): string[] {
  return [...page.matchAll(new RegExp(`\\s(?:${attributes})="([^"]*)"`, 'g'))].map(([, value]) => value);
}

export function deadLinks(files: Files): string[] {
  const pages = [...files].filter((file): file is [string, string] => file[0].endsWith('.html'));
  const anchors = new Map(pages.map(([name, page]) => [name, new Set(valuesOf(page, 'id'))]));
  return pages.flatMap(([name, page]) =>
    valuesOf(page, 'href|src')
      .filter((link) => {
        const [file, anchor] = link.split('#');
        if (link.startsWith('data:')) return false;
        if (!files.has(file || name)) return true;
        // What has an equals sign is the playground's settings.
        return anchor && !anchor.includes('=') && !anchors.get(file || name)?.has(anchor);
      })
      .map((link) => `${name} has a dead link to ${link}`),
  );
}
