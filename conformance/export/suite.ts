/** The generated part of an export: the programs, and the tables of commands and features. */
import { createHash } from 'node:crypto';
import { COMMANDS, type Command } from '../../reference/api/commands.js';
import { FEATURE_ORIGINS, FEATURES, versionOf } from '../../reference/api/features.js';
import { MEGABYTE } from '../files.js';
import { FRAME_SIZE, MAX_ERRORS, NO_BLOCK, SENTINEL, UNTOUCHED } from '../program/program.js';
import { capabilitiesOf } from '../spec/capabilities.js';
import { UsageError } from '../user-error.js';
import { cString, fillLines } from './c-text.js';
import { DIGITS, FIRST_CHECKSUM, MARKER, START } from './log-format.js';
import { isForEs, type Entry, type Manifest } from './plan.js';
import { COMMAND_NAMES, LAYOUT, Words } from './words.js';

/** Raised whenever the runner comes to observe or log differently. */
const RUNNER_VERSION = 1;
/** The arrays of one program. With the suite's data, that keeps the runner under 8 MB. */
const MOST_BYTES = 4 * MEGABYTE;
const CHOICE = { PROMISED: 1, LEFT_OUT: 2 };
const LINE_WIDTH = 120;

export function fingerprintOf(entries: readonly Entry[], { words, programs } = new Words(entries)): string {
  const content = [
    RUNNER_VERSION,
    COMMAND_NAMES,
    FEATURE_ORIGINS,
    entries.map(({ id }) => id),
    programs,
    words,
  ];
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16);
}

function bytesOf({ id, trial }: Entry): number {
  const bytes = trial.program.blocks.reduce((sum, block) => sum + block.bytes, 0);
  if (bytes > MOST_BYTES)
    throw new UsageError(
      `${id} has more than the ${MOST_BYTES / MEGABYTE} MB of arrays that an exported program may have`,
    );
  return bytes;
}

function most(numbers: number[]): number {
  return numbers.reduce((a, b) => Math.max(a, b), 1);
}

function header(entries: readonly Entry[], words: Words, manifest: Manifest): string {
  const constants = {
    FINGERPRINT: fingerprintOf(entries, words),
    ES: Number(isForEs(manifest)),
    PROFILE_VERSION: manifest.profile ? versionOf(manifest.profile).number : 0,
    PROGRAMS: entries.length,
    COMMANDS: COMMANDS.size,
    FEATURES: FEATURES.length,
    MOST_BYTES: most(entries.map(bytesOf)),
    MOST_BLOCKS: most(entries.map(({ trial }) => trial.program.blocks.length)),
    MOST_ARGUMENTS: most([...COMMANDS.values()].map(({ parameters }) => parameters.length)),
    MOST_EXTENSIONS: most(FEATURES.map((feature) => FEATURE_ORIGINS[feature].extensions?.length ?? 0)),
    LONGEST_TABLE: words.longestTable,
    FRAME_SIZE,
    SENTINEL,
    MAX_ERRORS,
    NO_BLOCK,
    UNTOUCHED,
    MARKER,
    START,
    DIGITS,
    FIRST_CHECKSUM,
  };
  return [
    ...Object.entries(constants).map(
      ([name, value]) => `#define CTS_${name} ${typeof value === 'string' ? cString(value) : `(${value})`}`,
    ),
    ...Object.entries(CHOICE).map(([name, bit]) => `#define CHOICE_${name} ${bit}`),
    ...['glGetError', 'glReadPixels'].map((name) => `#define COMMAND_${name} ${COMMAND_NAMES.indexOf(name)}`),
    `#define FEATURE_multitexture ${FEATURES.indexOf('multitexture')}`,
    ...Object.entries(LAYOUT).map(
      ([name, fields]) =>
        `enum { ${fields.map((field) => `${name}_${field}`.toUpperCase().replaceAll('-', '_')).join(', ')} };`,
    ),
    '',
  ].join('\n');
}

/** What --profile and --without do to each feature, found by trying them on targets that claim all and nothing. */
function featureRows(manifest: Manifest): string[] {
  const blank = { vendor: '', renderer: '', version: '', extensions: [], units: 1, entryPoints: [] };
  const everyExtension = FEATURES.flatMap((feature) => FEATURE_ORIGINS[feature].extensions ?? []);
  const promised = manifest.profile && capabilitiesOf(blank, { profile: manifest.profile }).features;
  const possible = capabilitiesOf(
    { ...blank, version: isForEs(manifest) ? 'OpenGL ES-CM 1.1' : '9.9', extensions: everyExtension },
    manifest,
  ).features;
  return FEATURES.map((feature) => {
    const { since = 0, es = false, extensions = [] } = FEATURE_ORIGINS[feature];
    const choice =
      (promised?.has(feature) ? CHOICE.PROMISED : 0) | (possible.has(feature) ? 0 : CHOICE.LEFT_OUT);
    return `{${since}, ${Number(es)}, ${choice}, {${extensions.map(cString).join(', ') || 'NULL'}}}`;
  });
}

/** The statement that calls any command of this one's signature. */
function invocation({ returns, parameters }: Command): string {
  const cType = (type: string): string => (type.endsWith('*') ? 'void *' : type);
  const values = parameters.map(({ type }, i) => {
    if (type.endsWith('*')) return `a[${i}].pointer`;
    // C leaves a negative double undefined as an unsigned integer.
    return `(${type})${/float|double/.test(type) ? '' : '(int64_t)'}a[${i}].number`;
  });
  const types = parameters.map(({ type }) => cType(type)).join(', ') || 'void';
  const call = `((${cType(returns)} (CTS_APIENTRY *)(${types}))function)(${values.join(', ')});`;
  return returns === 'void' ? call : `result.${returns.endsWith('*') ? 'pointer' : 'number'} = ${call}`;
}

function table(declaration: string, rows: string[]): string {
  const lines = fillLines(
    rows.map((row) => `${row},`),
    LINE_WIDTH,
  );
  return `${declaration} = {\n${lines.join('\n')}\n};\n`;
}

function commandsSource(manifest: Manifest): string {
  const commands = [...COMMANDS.values()];
  const invocations = [...new Set(commands.map(invocation))];
  const spellings = commands.flatMap(({ name, alias }) => (alias ? [name, alias] : [name]));
  const rows = commands.map((command) => {
    const { name, alias, feature } = command;
    return `{"${name}", ${alias ? `"${alias}"` : 'NULL'}, ${FEATURES.indexOf(feature)}, ${invocations.indexOf(invocation(command))}}`;
  });
  return `#include <string.h>

#include "cts.h"

${table('const cts_feature cts_features[]', featureRows(manifest))}
${table('const cts_command cts_commands[]', rows)}
cts_value cts_invoke(int signature, platform_function function, const cts_value *a) {
  cts_value result = {0, NULL};
  switch (signature) {
${invocations.map((statement, n) => `  case ${n}: ${statement} break;`).join('\n')}
  }
  return result;
}

/* Weak references link whether or not the shim has the function. */
#if defined(__GNUC__) && defined(__ELF__) && !defined(CTS_NO_WEAK)
${spellings.map((name) => `extern void ${name}(void) __attribute__((weak));`).join('\n')}

platform_function cts_linked(const char *name) {
${spellings.map((name) => `  if (strcmp(name, "${name}") == 0) return ${name};`).join('\n')}
  return NULL;
}
#else
platform_function cts_linked(const char *name) {
  (void)name;
  return NULL;
}
#endif
`;
}

function programsSource(entries: readonly Entry[], { words, programs }: Words, manifest: Manifest): string {
  const rows = entries.map(({ id }, n) => `{${cString(id)}, ${programs[n]}}`);
  return `#include "cts.h"

const char cts_manifest[] = ${cString(JSON.stringify(manifest))};

${table('const cts_program cts_programs[]', rows)}
${table('const uint32_t cts_words[]', words.map(String))}`;
}

/** By file name. */
export function suiteSources(entries: readonly Entry[], manifest: Manifest): Record<string, string> {
  const words = new Words(entries);
  return {
    'cts_suite.h': header(entries, words, manifest),
    'cts_commands.c': commandsSource(manifest),
    'cts_programs.c': programsSource(entries, words, manifest),
  };
}
