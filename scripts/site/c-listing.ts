/** The calls of a program, without its set-up, as C statements after the data that they use. */
import { readValues } from '../../reference/api/pointers.js';
import { SCALARS } from '../../reference/api/scalars.js';
import { blockNames, printStep } from '../../conformance/program/print.js';
import {
  initialBytes,
  isAddress,
  type Block,
  type Program,
  type Step,
} from '../../conformance/program/program.js';

const MOST_VALUES_IN_A_ROW = 16;

function declaration(block: Block, name: string): string {
  const { bytes: width } = SCALARS[block.type];
  const count = Math.floor(block.bytes / width);
  if (block.runs.length === 0) return `GL${block.type} ${name}[${count}];`;
  const values = readValues(initialBytes(block), block.type, count).map((value) =>
    Number(value.toPrecision(10)),
  );
  const { stride, size = block.label === 'matrix' ? 4 : count } = block.runs.at(-1)!;
  const perRow = Math.max(Math.min(stride ? Math.floor(stride / width) : size, MOST_VALUES_IN_A_ROW), 1);
  const rows = Array.from({ length: Math.ceil(count / perRow) }, (_, row) =>
    values.slice(row * perRow, (row + 1) * perRow).join(', '),
  );
  const body = rows.length > 1 ? `\n  ${rows.join(',\n  ')}\n` : ` ${rows[0]} `;
  return `GL${block.type} ${name}[] = {${body}};`;
}

function statement(step: Step, names: string[]): string {
  if (step.op === 'errors') return `${printStep(step, names)};`;
  if (step.op !== 'call') return `/* ${printStep(step, names).replace(/^\((.*)\)$/, '$1')} */`;
  // Offsets count bytes, whatever the type of the block.
  const hasOffset = (block: number): boolean =>
    step.args.some((argument) => isAddress(argument) && argument.block === block && argument.offset !== 0);
  return `${printStep(
    step,
    names.map((name, block) => (hasOffset(block) ? `(char *)${name}` : name)),
  )};`;
}

export function cListing({ blocks, steps }: Program): string {
  const shown = steps.filter((step) => !step.setup && !step.optional && step.op !== 'frame');
  const addresses = shown.flatMap((step) => (step.op === 'call' ? step.args.filter(isAddress) : []));
  const names = blockNames(blocks);
  const declarations = [...new Set(addresses.map(({ block }) => block))].map((block) =>
    declaration(blocks[block], names[block]),
  );
  return [...declarations, '', ...shown.map((step) => statement(step, names))].join('\n').trim();
}
