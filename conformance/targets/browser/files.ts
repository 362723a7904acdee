/** What a page may load. Its requests are answered from disk, so no port is opened and nothing reaches a network. */
import { realpathSync, statSync } from 'node:fs';
import { join, relative, isAbsolute, sep } from 'node:path';
import type { Route } from 'playwright-core';
import { packageFile } from '../../package-files.js';

export const ORIGIN = 'http://localhost';
export const PAGE_SCRIPT = '/.texcoord-cts/page.js';

const IMPORTS = { 'texcoord-cts': PAGE_SCRIPT, 'texcoord-cts/reference': '/.texcoord-cts/reference.js' };
const PAGE = `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;

/** The file that a URL path names, if it is within the folder and not hidden. Links are followed before that is decided. */
export function fileWithin(folder: string, urlPath: string): string | undefined {
  try {
    const file = realpathSync(join(folder, decodeURIComponent(urlPath)));
    const path = relative(realpathSync(folder), file);
    const isOwn = !isAbsolute(path) && !path.split(sep).some((segment) => segment.startsWith('.'));
    return isOwn && statSync(file).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

export function answer(route: Route, folder: string, onNotFound: (path: string) => void): Promise<void> {
  const { origin, pathname } = new URL(route.request().url());
  if (origin !== ORIGIN) return route.abort();
  if (pathname === '/') return route.fulfill({ body: PAGE, contentType: 'text/html' });
  const isOurs = Object.values(IMPORTS).includes(pathname);
  const path = isOurs ? packageFile('dist', 'browser', pathname.split('/')[2]) : fileWithin(folder, pathname);
  if (path) return route.fulfill({ path });
  onNotFound(pathname);
  return route.fulfill({ status: 404 });
}
