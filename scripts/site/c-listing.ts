/** The calls of a program, without its set-up, as C statements after the data that they use. */
import { readValues } from '../../reference/api/pointers.js';
import { SCALARS } from '../../reference/api/scalars.js';
import { blockNames, printStep } from '../../conformance/program/print.js';
import {
  initialBytes,
  isAddress,
  isLoaded,
  NO_BLOCK,
  type Block,
  type Call,
  type Program,
  type Step,
} from '../../conformance/program/program.js';

const MOST_VALUES_IN_A_ROW = 16;
const LINE_LENGTH = 90;

/** What glGetPointerv observed. */
export function printPointer([block, offset]: number[], blocks: readonly Block[]): string {
  if (block === NO_BLOCK) return offset === 0 ? 'NULL' : `(void *)${offset}`;
  return blockNames(blocks)[block] + (offset === 0 ? '' : ` + ${offset} bytes`);
}

/** How many values belong together: an element and its padding, or a column of a matrix. */
function groupSize({ runs, type }: Block, users: Call[]): number {
  const { stride } = runs.at(-1)!;
  if (stride) return Math.floor(stride / SCALARS[type].bytes);
  const [{ name, args }] = users;
  if (/^gl(Vertex|TexCoord)Pointer$/.test(name)) return args[0] as number;
  return name.includes('Matrix') ? 4 : Infinity;
}

function declaration(block: Block, name: string, users: Call[]): string {
  const count = Math.floor(block.bytes / SCALARS[block.type].bytes);
  const head = `GL${block.type} ${name}`;
  if (block.runs.length === 0) return `${head}[${count}];`;
  const values = readValues(initialBytes(block), block.type, count).map((value) =>
    Number(value.toPrecision(block.type === 'float' ? 7 : 17)),
  );
  const size = Math.max(Math.min(groupSize(block, users), MOST_VALUES_IN_A_ROW), 1);
  const groups = Array.from({ length: Math.ceil(count / size) }, (_, n) =>
    values.slice(n * size, (n + 1) * size).join(', '),
  );
  const line = `${head}[] = { ${groups.join(',   ')} };`;
  return line.length <= LINE_LENGTH ? line : `${head}[] = {\n  ${groups.join(',\n  ')}\n};`;
}

function statement(step: Step, names: string[]): string {
  if (step.op === 'errors') return `${printStep(step, names)};`;
  if (step.op !== 'call') return `/* ${printStep(step, names).replace(/^\((.*)\)$/, '$1')} */`;
  const spellings = [...names];
  for (const argument of step.args) {
    // Offsets count bytes, whatever the type of the block.
    if (isAddress(argument) && argument.offset)
      spellings[argument.block] = `(char *)${names[argument.block]}`;
    if (isLoaded(argument)) spellings[argument.load] = `${names[argument.load]}[0]`;
  }
  if (step.into !== undefined) spellings[step.into] += '[0]';
  return `${printStep(step, spellings)};`;
}

export function cListing({ blocks, steps }: Program): string {
  const shown = steps.filter((step) => !step.setup && !step.optional && step.op !== 'frame');
  const calls = shown.filter((step) => step.op === 'call');
  const names = blockNames(blocks);
  const declarations = blocks.flatMap((block, index) => {
    const users = calls.filter(
      ({ args, into }) => into === index || args.some((each) => isAddress(each) && each.block === index),
    );
    return users.length > 0 ? [declaration(block, names[index], users)] : [];
  });
  if (calls.some(({ name }) => name === 'glGetPointerv')) declarations.push('void *pointer;');
  return [...declarations, '', ...shown.map((step) => statement(step, names))].join('\n').trim();
}
