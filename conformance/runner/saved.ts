/** Saved programs: one trial in a file, with its expectations, so that it means the same to every later release. */
import { basename, resolve } from 'node:path';
import type { Case } from '../cases/case.js';
import { MEGABYTE, readJson } from '../files.js';
import { decode, encode } from '../program/codec.js';
import { NOT_APPLICABLE } from '../program/script.js';
import type { Trial } from '../program/trial.js';
import { faultInTrial } from '../program/validate.js';
import { unmetNeed } from '../spec/capabilities.js';
import { UsageError } from '../user-error.js';

const FORMAT = 1;
const LIMIT = 16 * MEGABYTE;

/** The first segment of a saved program's id. */
export const SAVED = 'saved';

export function savedText(trial: Trial, note: string): string {
  return `${encode({ format: FORMAT, kind: 'program', note, trial })}\n`;
}

function loadSavedCase(path: string): Case {
  const { format, kind, note, trial } = readJson(path, 'saved program', LIMIT, decode) as {
    format?: unknown;
    kind?: unknown;
    note?: unknown;
    trial: Trial;
  };
  const refuse = (why: string): never => {
    throw new UsageError(`Cannot read the saved program ${path}: ${why}`);
  };
  if (kind !== 'program') refuse('it is not a program that "texcoord-cts fuzz" saved');
  if (format !== FORMAT)
    refuse(`it has format ${JSON.stringify(format)}, and this release reads format ${FORMAT}`);
  const fault = faultInTrial(trial);
  if (fault) refuse(fault);

  return {
    id: `${SAVED}/${basename(path)
      .toLowerCase()
      .replace(/\.json$/, '')
      .replace(/[^\w.=-]+/g, '-')}`,
    plan: typeof note === 'string' ? note : 'A saved program.',
    clauses: [...new Set(trial.checks.map(({ clause }) => clause))],
    isolation: 'own',
    trials({ capabilities }) {
      const reason = capabilities && unmetNeed(trial.needs, capabilities);
      if (reason) throw Object.assign(NOT_APPLICABLE, { message: reason });
      return [trial];
    },
  };
}

export function loadSavedCases(paths: string[]): Case[] {
  const cases = [...new Set(paths.map((path) => resolve(path)))].map(loadSavedCase);
  const twin = cases.find(({ id }, n) => cases.findIndex((other) => other.id === id) < n);
  if (twin) throw new UsageError(`Two saved programs would both have the id ${twin.id}; rename one`);
  return cases;
}
