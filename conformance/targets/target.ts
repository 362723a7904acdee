/** What `--target` may say, and how each kind is hosted. */
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Profile } from '../../reference/api/features.js';
import { didYouMean } from '../suggest.js';
import { UsageError } from '../user-error.js';
import { processLauncher } from './process.js';
import type { Launcher } from './protocol.js';

const NATIVE = ['osmesa', 'egl', 'gles1', 'glx'] as const;
const IN_BROWSER = ['browser', 'emscripten'] as const;
const FORMS =
  'reference, osmesa[:LIB], egl[:LIB], gles1[:LIB], glx[:LIB], browser:MODULE, emscripten:MODULE, or the path of an adapter module';

export type Target =
  | { kind: 'reference'; profile?: Profile }
  | { kind: (typeof NATIVE)[number]; path?: string }
  | { kind: 'module' | (typeof IN_BROWSER)[number]; path: string };

function existingFile(path: string, folder: string): string {
  const full = resolve(folder, path);
  const found = statSync(full, { throwIfNoEntry: false });
  if (!found?.isFile())
    throw new UsageError(`The target's file ${full} ${found ? 'is a folder' : 'does not exist'}`);
  return full;
}

/** Paths are taken from `folder`. A library given by a bare name that is no file there is left to the system's loader. */
export function parseTarget(text: string, profile?: Profile, folder = '.'): Target {
  const [, name, path] = /^([^:]*)(?::(.*))?$/s.exec(text)!;
  const kind = name.toLowerCase();
  if (text.toLowerCase() === 'reference') return { kind: 'reference', profile };

  const native = NATIVE.find((each) => each === kind);
  if (native) {
    if (path === '') throw new UsageError(`The target ${text} has no library after its colon`);
    const isBareName = path === undefined || (!/[\\/]/.test(path) && !existsSync(resolve(folder, path)));
    return { kind: native, path: isBareName ? path : existingFile(path, folder) };
  }
  const inBrowser = IN_BROWSER.find((each) => each === kind);
  if (inBrowser) {
    if (!path) throw new UsageError(`The target ${kind} needs a module, as in ${kind}:./module.mjs`);
    return { kind: inBrowser, path: existingFile(path, folder) };
  }
  if (/\.(so|dylib|dll)(\.\d+)*$/.test(text) && path === undefined) {
    throw new UsageError(
      `${text} is a shared library. Say how to open it, as in osmesa:${text} or glx:${text}, or write an adapter`,
    );
  }
  if ((/[\\/.]/.test(text) && name.length < 2) || /[\\/.]/.test(name))
    return { kind: 'module', path: existingFile(text, folder) };
  throw new UsageError(
    `Unknown target ${text}.${didYouMean(name, ['reference', ...NATIVE, ...IN_BROWSER])} A target is ${FORMS}`,
  );
}

export async function launcherFor(target: Target): Promise<Launcher> {
  if (target.kind === 'browser' || target.kind === 'emscripten') {
    return (await import('./browser/launcher.js')).browserLauncher(target.kind, target.path);
  }
  if (target.kind !== 'glx' || process.env.DISPLAY) return processLauncher(target);

  const server = await (await import('./native/xvfb.js')).startXvfb();
  return { ...processLauncher(target, { DISPLAY: server.display }), close: () => server.stop() };
}
