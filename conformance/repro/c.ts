/** A reproducer in C99. */
import type { Command } from '../../reference/api/commands.js';
import { SCALARS } from '../../reference/api/scalars.js';
import { cString } from '../export/c-text.js';
import { buildCommand, platformSource, type Platform } from '../export/platforms.js';
import { FRAME_SIZE } from '../program/program.js';
import { bodyOf } from './body.js';
import { C_HELPERS } from './c-helpers.js';
import { headingOf } from './heading.js';
import { helpersFor, type Language } from './language.js';
import { listOf } from './literals.js';
import { isAlwaysThere, spellingsOf } from './needs.js';
import type { Subject } from './subject.js';
import { commandsIn, enumsIn } from './symbols.js';

const C: Language = {
  string: cString,
  number: (text) => text.replace('Infinity', 'INFINITY').replace('NaN', 'NAN'),
  declarePlain: ({ type, name }, values) => `static GL${type} ${name}[] = {${values}};`,
  declareUnwritten: ({ type, name, bytes }) => `GL${type} *${name} = unwritten(${bytes});`,
  declareGuarded: ({ type, name, bytes, guardBefore }) =>
    `GL${type} *${name} = guarded("${name}", ${bytes}, ${guardBefore ? 1 : 0});`,
  put: (array, layout, type, values) => `PUT(${array}, ${layout}, GL${type}, ${values});`,
  address({ name, type }, offset, wanted) {
    const isBytes = SCALARS[type].bytes === 1;
    const moved = offset === 0 ? name : `${isBytes ? '' : '(char *)'}${name} + ${offset}`;
    const pointee = wanted
      .replace(/const |\*/g, '')
      .replace('sizei', 'int')
      .replace('boolean', 'ubyte');
    return pointee === 'void' || (pointee === `GL${type}` && (isBytes || offset === 0))
      ? moved
      : `(void *)(${moved})`;
  },
  offset: (bytes) => (bytes ? `(void *)${bytes}` : 'NULL'),
  mapped: () => 'mapped',
  table: (pointers) => `(const void *[]){${pointers.join(', ') || 'NULL'}}`,
  element: ({ name }, index) => `${name}[${index}]`,
  assignFirst: ({ name }, value) => `${name}[0] = ${value};`,
  declare: (type, name, value) => `${type}${type.endsWith('*') ? '' : ' '}${name} = ${value};`,
  getPointer: (command, pname) => ['pointer = &pointer;', `${command}(${pname}, &pointer);`],
  pointsAt: (variable, offset) => `pointer == ${C.address(variable, offset, 'void*')}`,
  isOffset: (bytes) => `pointer == ${C.offset(bytes)}`,
  pointerIsUnwritten: 'pointer == &pointer',
  asString: (call) => `(const char *)${call}`,
  asNumber: (call) => call,
  expectMatch: (what, text, pattern) =>
    `expect_match(${what}, ${text}, ${cString(pattern.replaceAll('\\d', '[0-9]'))});`,
  expectRanges: (what, { name }, ranges) =>
    `EXPECT_RANGES(${what}, ${name}, ${listOf(ranges.map((ends) => (ends ? `{${ends.join(', ')}}` : 'ANY')))});`,
};

const NEED = `static platform_function need(const char *name, const char *alias, int is_core) {
  platform_function found = platform_lookup(is_core ? name : alias);
  if (!found) found = platform_lookup(is_core ? alias : name);
  if (found) return found;
  printf("FAIL: there is no %s\\n", name);
  exit(1);
}`;

function includesOf(platform: Platform): string[] {
  if (platform === 'gles1') return ['#include <GLES/gl.h>'];
  return ['#include <GL/gl.h>', ...(platform === 'wgl' ? ['#include <GL/glext.h>'] : [])];
}

/** The platform file, without the paragraphs that only an export needs. */
function platformParts(platform: Platform, looksUp: boolean): string[] {
  return platformSource(platform)
    .trim()
    .split('\n\n')
    .filter(
      (part) => !part.includes('platform_close') && (looksUp || !/platform_lookup|cts_platform/.test(part)),
    )
    .map((part) => (part.includes('cts_platform') ? 'typedef void (*platform_function)(void);' : part));
}

/** A command past the first version is looked up at each use. */
function lookupOf(command: Command, es: boolean): string {
  const { name, returns, parameters } = command;
  const types = parameters.map(({ type }) => type.replace('GLdouble', 'double')).join(', ') || 'void';
  return `#define ${name} ((${returns} (${es ? 'GL_APIENTRY' : 'APIENTRY'} *)(${types}))need(${spellingsOf(command, es)}))`;
}

function shellWord(text: string): string {
  return /^[\w./:+=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** `library` stands in for the system's. */
export function cReproducer(subject: Subject, platform: Platform, library?: string): string {
  const es = platform === 'gles1';
  const main = `int main(void) {
  if (!platform_open(${FRAME_SIZE}, ${FRAME_SIZE})) return puts("Cannot make a GL context"), 2;
${bodyOf(subject, C, es)}

  if (!failures) puts("The fault does not show");
  return failures > 0;
}`;
  const lookups = commandsIn(main)
    .filter(({ feature }) => !isAlwaysThere(feature, es))
    .map((command) => lookupOf(command, es))
    .join('\n');
  const helpers = helpersFor(`${lookups}\n${main}`, C_HELPERS);
  // Cases name desktop enumerants to ES on purpose, and its header lacks them.
  const absentFromEs = [
    ...(main.includes('GLdouble') ? ['typedef double GLdouble;'] : []),
    ...enumsIn([...helpers, main].join('\n')).map(
      ([name, value]) => `#ifndef ${name}\n#define ${name} ${value}\n#endif`,
    ),
  ];
  const standIn = library && (library.includes('/') ? shellWord(library) : shellWord(`-l:${library}`));
  const build = buildCommand(platform, standIn ? `repro.c ${standIn}` : 'repro.c');
  const [platformIncludes, ...opening] = platformParts(platform, lookups !== '');
  const headers = ['stdio', 'stdlib', 'string', ...(/\b(NAN|INFINITY)\b/.test(main) ? ['math'] : [])];
  const includes = [
    ...platformIncludes.split('\n'),
    ...includesOf(platform),
    ...headers.map((name) => `#include <${name}.h>`),
  ];

  const parts = [
    `${headingOf(subject, [`${build} && ./${platform === 'wgl' ? 'a.exe' : 'a.out'}`])}
${main.includes('check_memory()') ? '#define _DEFAULT_SOURCE\n' : ''}${[...new Set(includes)].join('\n')}`,
    es && absentFromEs.join('\n'),
    ...opening,
    ...helpers,
    lookups && `${NEED}\n${lookups}`,
    main,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
