/** A reproducer as an ES module. */
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from '../../reference/api/commands.js';
import { packageFile } from '../package-files.js';
import { FRAME_SIZE } from '../program/program.js';
import type { Target } from '../targets/target.js';
import { bodyOf } from './body.js';
import { headingOf } from './heading.js';
import { JS_HELPERS } from './js-helpers.js';
import { helpersFor, type Language } from './language.js';
import { listOf } from './literals.js';
import { spellingsOf } from './needs.js';
import type { Subject } from './subject.js';
import { commandsIn, enumsIn } from './symbols.js';

const quote = (text: string): string => JSON.stringify(text);

const JS: Language = {
  string: quote,
  number: (text) => text,
  declarePlain: ({ type, name }, values) => `const ${name} = array_of("${type}", [${values}]);`,
  declareUnwritten: ({ type, name, bytes }) => `const ${name} = unwritten("${type}", ${bytes});`,
  declareGuarded: ({ type, name, bytes, guardBefore }) =>
    `const ${name} = guarded("${name}", "${type}", ${bytes}, ${guardBefore === true});`,
  put: (array, layout, type, values) => `put(${array}, ${layout}, "${type}", [${values}]);`,
  address: ({ name }, offset) => `at(${name}${offset ? `, ${offset}` : ''})`,
  offset: (bytes) => (bytes === null ? 'memory.nullPointer ?? null' : `memory.offset(${bytes})`),
  mapped: (bytes) => `{ bytes: () => memory.bytesAt(mapped, ${bytes}) }`,
  table: (pointers) => `memory.table([${pointers.join(', ')}]).pointer`,
  element: ({ name }, index) => `values(${name})[${index}]`,
  assignFirst: ({ name }, value) => `put(${name}, 0, 1, 4, 1, "uint", [Number(${value})]);`,
  declare: (_, name, value) => `let ${name} = ${value};`,
  getPointer: (command, pname) => [`pointer = get_pointer(${command}, ${pname});`],
  pointsAt: ({ name }, offset) => `points_at(pointer, ${name}, ${offset})`,
  isOffset: (bytes) => `!ArrayBuffer.isView(pointer) && Number(pointer ?? 0) === ${bytes}`,
  pointerIsUnwritten: 'points_at(pointer, UNWRITTEN, 0)',
  asString: (call) => `text_of(${call})`,
  asNumber: (call) => `Number(${call})`,
  expectMatch: (what, text, pattern) => `expect_match(${what}, ${text}, ${quote(pattern)});`,
  expectRanges: (what, { name }, ranges) =>
    `expect_ranges(${what}, values(${name}), [${listOf(ranges.map((ends) => (ends ? `[${ends.join(', ')}]` : 'null')))}]);`,
};

const SIZE = `width: ${FRAME_SIZE}, height: ${FRAME_SIZE}`;

function isInstalledHere(): boolean {
  try {
    return Boolean(createRequire(resolve('repro.mjs')).resolve('texcoord-cts/package.json'));
  } catch {
    return false;
  }
}

function fileUrl(path: string): string {
  return quote(pathToFileURL(path).href);
}

/** A module of this package: by its public name where that would resolve, or else by where it is. */
function ours(path: string, name?: string): string {
  return name && isInstalledHere() ? quote(name) : fileUrl(packageFile('dist', path));
}

/** Lets an adapter import this package where it is not installed, as `run` does. */
function lending(): string[] {
  if (isInstalledHere()) return [];
  const hook = `export const resolve = (name, context, next) => next(name, name.split('/')[0] === 'texcoord-cts' ? { ...context, parentURL: ${fileUrl(packageFile('package.json'))} } : context);`;
  return [
    'import { register } from "node:module";',
    `register("data:text/javascript," + encodeURIComponent(${quote(hook)}));`,
  ];
}

/** Lines that define `instance` and `memory`. */
function openingOf(target: Target, es: boolean): string[] {
  const index = ours('conformance/index.js', 'texcoord-cts');
  const fromAdapter = (helpers: string, ...lines: string[]): string[] => [
    `import { typedArrays } from ${helpers};`,
    ...lines,
    `const instance = await adapter.open({ ${SIZE} }), memory = instance.memory ?? typedArrays();`,
  ];
  const fromModule = (specifier: string): string[] => [
    `const loaded = await import(${specifier}), adapter = loaded.default?.open ? loaded.default : loaded;`,
  ];
  // A bundler takes paths, not URLs.
  const bundled = (path: string): string => quote(packageFile('dist', 'conformance', path));
  switch (target.kind) {
    case 'reference':
      return [
        `import { dataViews } from ${index};`,
        `import { createContext } from ${ours('reference/index.js', 'texcoord-cts/reference')};`,
        `const instance = { gl: createContext({ ${SIZE}, profile: "${es ? 'gles1.1' : (target.profile ?? 'gl1.5')}" }) }, memory = dataViews();`,
      ];
    case 'module':
      return fromAdapter(index, ...lending(), ...fromModule(fileUrl(target.path)));
    case 'browser':
      return fromAdapter(bundled('program/memory.js'), ...fromModule(quote(target.path)));
    case 'emscripten':
      return fromAdapter(
        bundled('program/memory.js'),
        `import { emscriptenAdapter } from ${bundled('targets/browser/emscripten.js')};`,
        `import factory from ${quote(target.path)};`,
        'const adapter = emscriptenAdapter(factory);',
      );
    default:
      return fromAdapter(
        index,
        `import { nativeAdapter } from ${index};`,
        `const adapter = nativeAdapter(${[target.kind, target.path].flatMap((each) => (each ? quote(each) : [])).join(', ')});`,
      );
  }
}

const ENTRY = `const find = (name) => (typeof instance.gl === "function" ? instance.gl(name) : instance.gl[name]);
const entry = (name, alias = name, isCore = true) => (...args) => {
  const found = isCore ? find(name) || find(alias) : find(alias) || find(name);
  if (!found) throw new Error("FAIL: there is no " + name);
  return found.apply(instance.gl, args);
};`;

function bindingOf(command: Command, es: boolean): string {
  return `${command.name} = entry(${command.alias ? spellingsOf(command, es) : quote(command.name)})`;
}

export function jsReproducer(subject: Subject, target: Target, es: boolean): string {
  const body = bodyOf(subject, JS, es);
  const run = body.includes('applies_only_if(')
    ? 'try {\n  main();\n} catch (error) {\n  if (!(error instanceof NotApplicable)) throw error;\n  console.log(error.message);\n}'
    : 'main();';
  const main = `function main() {\n${body}\n\n  if (!failures) console.log("The fault does not show");\n}\n\n${run}
globalThis.process?.exit(failures ? 1 : 0);`;
  const late = commandsIn(main).filter(({ alias }) => alias);
  const lateBindings = late.map((command) => `const ${bindingOf(command, es)};`).join('\n');
  const helpers = helpersFor(`${lateBindings}\n${main}`, JS_HELPERS);
  const code = [...helpers, main].join('\n');
  const constants = (items: string[]): string =>
    items.length > 0 ? `const ${listOf(items).trimStart()};` : '';
  const early = commandsIn(code).filter(({ alias }) => !alias);
  const isInPage = target.kind === 'browser' || target.kind === 'emscripten';
  // The target finds its WebAssembly and other files relative to the script that holds it.
  const commands = isInPage
    ? [
        'npx esbuild repro.mjs --bundle --format=esm --outfile=page.mjs',
        '(move page.mjs to the folder of the target’s module, load it in a page, and read the console)',
      ]
    : ['node repro.mjs'];

  const parts = [
    `${headingOf(subject, commands)}\n${openingOf(target, es).join('\n')}`,
    `${ENTRY}\n${constants(early.map((each) => bindingOf(each, es)))}`,
    constants(enumsIn(code).map(([name, value]) => `${name} = ${value}`)),
    ...helpers,
    lateBindings,
    main,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
