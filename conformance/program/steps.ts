/** What a step calls and observes. */
import { COMMANDS } from '../../reference/api/commands.js';
import { isAddress, type Block, type Call, type Step } from './program.js';

/** `block` is an output, `pointer` what glGetPointerv gives, and `name` a number that is kept in a block. */
export const RESULTS = ['none', 'block', 'pointer', 'mapping', 'string', 'name', 'number'] as const;

export function commandOf(step: Step): string | undefined {
  if (step.op === 'call') return step.name;
  if (step.op === 'errors') return 'glGetError';
  return step.op === 'frame' ? 'glReadPixels' : undefined;
}

export function resultOf(
  { name, args, into }: Call,
  blocks: readonly Block[],
): { kind: (typeof RESULTS)[number]; block?: number } {
  const { parameters, returns } = COMMANDS.get(name)!;
  if (parameters[1]?.type === 'void**') return { kind: 'pointer' };
  if (returns.endsWith('*')) return { kind: returns === 'void*' ? 'mapping' : 'string' };
  if (returns !== 'void') return into === undefined ? { kind: 'number' } : { kind: 'name', block: into };
  const last = args.at(-1);
  return isAddress(last) && blocks[last.block].output && !parameters.at(-1)!.type.startsWith('const')
    ? { kind: 'block', block: last.block }
    : { kind: 'none' };
}
