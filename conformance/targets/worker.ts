/** The child process: loads one target and serves the runner. */
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../package-files.js';
import type { Adapter } from '../program/adapter.js';
import { adapterOf, serve } from './protocol.js';
import type { Target } from './target.js';

/** Lets an adapter import this package even where it is not installed, as beside a C project. */
function lendPackageTo(path: string): void {
  try {
    createRequire(path).resolve('texcoord-cts/package.json');
  } catch {
    const parentURL = JSON.stringify(pathToFileURL(packageFile('package.json')));
    const hook = `export const resolve = (name, context, next) =>
      next(name, /^texcoord-cts(\\/|$)/.test(name) ? { ...context, parentURL: ${parentURL} } : context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
  }
}

async function load(target: Target): Promise<Adapter> {
  if (target.kind === 'reference')
    return (await import('./reference.js')).referenceAdapter({ profile: target.profile });
  if (target.kind !== 'module')
    return (await import('./native/index.js')).nativeAdapter(target.kind, target.path);
  lendPackageTo(target.path);
  return adapterOf((await import(pathToFileURL(target.path).href)) as object);
}

// Taken away from the target, whose own messages must not pass for results.
const send = process.send!.bind(process);
process.send = undefined;

const target = JSON.parse(process.argv[2]) as Target;
process.on(
  'message',
  serve(
    () => load(target),
    (reply) => new Promise((sent) => void send(reply, () => sent())),
  ),
);
process.on('disconnect', () => process.exit());
