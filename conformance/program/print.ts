/** Programs as readable, C-like text. */
import { COMMANDS, type Parameter } from '../../reference/api/commands.js';
import { enumName, GL } from '../../reference/api/enums.js';
import { isLoaded, type Argument, type Block, type Call, type Program, type Step } from './program.js';

const MODES = Object.keys(GL).slice(
  Object.keys(GL).indexOf('POINTS'),
  Object.keys(GL).indexOf('POLYGON') + 1,
);
const TAKES_MODE = /^gl(Begin|Draw|MultiDraw)/;

function maskName(command: string, mask: number): string {
  const isClient = command === 'glPushClientAttrib';
  if (mask >>> 0 === GL.ALL_ATTRIB_BITS) return isClient ? 'GL_CLIENT_ALL_ATTRIB_BITS' : 'GL_ALL_ATTRIB_BITS';
  const bits = Object.entries(GL).filter(
    ([name, bit]) => name.endsWith('_BIT') && name.startsWith('CLIENT_') === isClient && mask & bit,
  );
  return bits.map(([name]) => `GL_${name}`).join(' | ') || '0';
}

/** A number under the name that its parameter gives it. */
export function printNumber(command: string, { type, name }: Parameter, value: number): string {
  if (type === 'GLbitfield') return maskName(command, value);
  if (name === 'mode' && TAKES_MODE.test(command) && MODES[value]) return `GL_${MODES[value]}`;
  const isEnum = type === 'GLenum' || (value >= 0x100 && (name === 'internalformat' || name === 'param'));
  return isEnum ? enumName(value) : String(Number(value.toPrecision(10)));
}

/** Distinct identifiers for a program's blocks. */
export function blockNames(blocks: readonly Block[]): string[] {
  const seen = new Map<string, number>();
  return blocks.map(({ label }) => {
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return count > 1 ? `${label}${count}` : label;
  });
}

function printArgument(argument: Argument, command: string, parameter: Parameter, names: string[]): string {
  if (parameter.type === 'void**') return '&pointer';
  if (argument === null) return 'NULL';
  if (typeof argument === 'number')
    return parameter.type.endsWith('*') ? `(void *)${argument}` : printNumber(command, parameter, argument);
  if (Array.isArray(argument))
    return `{${argument.map((each) => printArgument(each, command, parameter, names)).join(', ')}}`;
  if (isLoaded(argument)) return names[argument.load] + (argument.plus ? ` + ${argument.plus}` : '');
  return names[argument.block] + (argument.offset ? ` + ${argument.offset}` : '');
}

function printCall({ name, args, into, repeat }: Call, names: string[]): string {
  const { parameters } = COMMANDS.get(name)!;
  const text = `${name}(${args.map((argument, i) => printArgument(argument, name, parameters[i], names)).join(', ')})`;
  if (into !== undefined) return `${names[into]} = ${text}`;
  return repeat === undefined
    ? text
    : `${text}, ${printArgument(repeat, name, { type: 'GLint', name: '' }, names)} times`;
}

export function printStep(step: Step, names: string[]): string {
  switch (step.op) {
    case 'call':
      return printCall(step, names);
    case 'write':
      return `(${names[step.block]} is overwritten)`;
    case 'write-mapped':
      return '(the mapped buffer is overwritten)';
    case 'read':
      return `(${names[step.block]} is read)`;
    case 'errors':
      return 'glGetError()';
    case 'frame':
      return `glReadPixels(0, 0, ${step.width}, ${step.height}, …)`;
  }
}

/** The calls up to a step, without the set-up. Runs of glArrayElement and the like share a line. */
export function printCalls({ steps, blocks }: Program, last = steps.length - 1): string[] {
  const names = blockNames(blocks);
  const lines: string[] = [];
  let perVertex = false;
  steps.slice(0, last + 1).forEach((step, index) => {
    if (index < last && (step.setup || (step.op === 'errors' && step.optional))) return;
    const joins = step.op === 'call' && /^gl(ArrayElement|Vertex\d|TexCoord\d|MultiTexCoord)/.test(step.name);
    const text = printStep(step, names);
    if (joins && perVertex && lines.at(-1)!.length + text.length < 110)
      lines[lines.length - 1] += `; ${text}`;
    else lines.push(text);
    perVertex = joins;
  });
  return lines;
}
