/** Picks the case that best introduces a topic, and runs it on the reference. */
import { createContext, enumName } from '../../reference/index.js';
import type { Case } from '../../conformance/cases/case.js';
import { execute } from '../../conformance/program/execute.js';
import { FRAME_SIZE, sentinelValue, type Block } from '../../conformance/program/program.js';
import type { Check, Trial } from '../../conformance/program/trial.js';
import { CLAUSES, type Topic } from '../../conformance/spec/clauses.js';
import { cListing, printPointer } from './c-listing.js';

export interface Example {
  id: string;
  plan: string;
  listing: string;
  /** What the reference answered to each query that the case judges. */
  answers: string[];
}

/** Cases that read well, where a topic has no golden scene of its own, or a better one than its first. */
const CHOSEN: Partial<Record<Topic, string>> = {
  'Describing an array': 'golden/doubles',
  Errors: 'errors/stride/-1/check=code',
  'Defaults and queries': 'queries/stride/bytes=0/getter=integer',
  'glBegin and glEnd': 'begin-end/query/command=is-enabled',
  'Attribute stacks': 'stacks/client/mask=arrays/state/array=on/unit=0',
  'After the fetch': 'golden/matrix-rotate',
  Feedback: 'feedback/overflow/room=24',
  'Extensions and ES': 'extensions/vertex-array/count/getter=integer',
};

function answerTo(check: Check, seen: number[], blocks: Block[]): string[] {
  if (check.incidental) return [];
  if (check.kind === 'errors') return [`glGetError(): ${seen.map(enumName).join(', ') || 'GL_NO_ERROR'}`];
  if (check.kind !== 'values' || check.show === 'feedback') return [];
  if (check.show === 'pointer') return [`${check.what}: ${printPointer(seen, blocks)}`];
  const written = seen.filter((value) => value !== sentinelValue('int'));
  return [`${check.what}: ${written.map(check.show === 'enum' ? enumName : String).join(', ')}`];
}

function answersOf({ program, checks }: Trial): string[] {
  const gl = createContext({ width: FRAME_SIZE, height: FRAME_SIZE });
  const { observations, stopped } = execute({ gl }, gl, program);
  if (stopped) throw new Error(stopped.message);
  return checks.flatMap((check) => answerTo(check, observations[check.step] as number[], program.blocks));
}

export function exampleOf(topic: Topic, cases: readonly Case[]): Example {
  const chosen = cases.find(({ id, clauses }) =>
    CHOSEN[topic]
      ? id === CHOSEN[topic]
      : id.startsWith('golden/') && CLAUSES.get(clauses[0])!.topic === topic,
  );
  if (!chosen)
    throw new Error(`The topic "${topic}" has no example: there is no case ${CHOSEN[topic] ?? 'in golden/'}`);
  const [trial] = chosen.trials({ es: false }, 1);
  return { id: chosen.id, plan: chosen.plan, listing: cListing(trial.program), answers: answersOf(trial) };
}
