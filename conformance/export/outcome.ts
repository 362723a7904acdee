/** A program's records in the log, as the outcome that `run` would have had. */
import { readValues } from '../../reference/api/pointers.js';
import { SCALARS } from '../../reference/api/scalars.js';
import type { Observation, Outcome, Program } from '../program/program.js';
import { pixelsOf, textOf } from './log-format.js';
import type { LogRecord } from './log.js';
import { commandOf } from '../program/steps.js';

function observationOf([kind, , ...fields]: LogRecord, { blocks }: Program): Observation {
  if (kind === 'n') return fields.map(Number);
  if (kind === 's') return textOf(fields[0]);
  if (kind === 'f') return pixelsOf(fields[1], Number(fields[0]));
  const { type } = blocks[Number(fields[0])];
  const bytes = Buffer.from(fields[1], 'hex');
  return readValues(bytes, type, bytes.length / SCALARS[type].bytes);
}

function stopOf([kind, step, signal]: LogRecord): Outcome['stopped'] {
  if (kind !== 'died')
    return { status: 'crash', message: 'ended the runner, which was resumed after this case' };
  const place = Number(step) >= 0 && { step: Number(step) };
  return signal === 'SIGALRM'
    ? { status: 'timeout', message: 'gave no answer within the runner’s time limit', ...place }
    : { status: 'crash', message: `was killed by ${signal}`, ...place };
}

/** `bindings` may be fewer than the runner had, if `judge` was told to leave features out. */
export function outcomeOf(records: LogRecord[], program: Program, bindings: Record<string, string>): Outcome {
  const last = records.at(-1) ?? [];
  if (last[0] !== 'end') return { observations: {}, stopped: stopOf(last) };
  const outcome: Outcome = { observations: {} };
  for (const record of records.slice(0, -1)) {
    const [kind, index] = [record[0], Number(record[1])];
    if (kind === 'changed' || kind === 'guard') (outcome.memory ??= []).push({ kind, block: index });
    else {
      const command = commandOf(program.steps[index]);
      if (!command || command in bindings) outcome.observations[index] = observationOf(record, program);
    }
  }
  return outcome;
}
