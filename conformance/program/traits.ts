/** Facts about a trial, as `key=value`, read off its program. Failures are grouped by the traits that set them apart. */
import { enumName, GL } from '../../reference/api/enums.js';
import { isAddress, type Argument, type Call } from './program.js';
import type { Check, Trial } from './trial.js';

const TYPES = new Map<Argument, [name: string, bytes: number]>([
  [GL.BYTE, ['byte', 1]],
  [GL.SHORT, ['short', 2]],
  [GL.INT, ['int', 4]],
  [GL.FLOAT, ['float', 4]],
  [GL.DOUBLE, ['double', 8]],
  [GL.FIXED, ['fixed', 4]],
  [GL.HALF_FLOAT, ['half', 2]],
  [GL.INT_2_10_10_10_REV, ['packed', 1]],
  [GL.UNSIGNED_INT_2_10_10_10_REV, ['upacked', 1]],
]);
const INDEX_TYPES = new Map<Argument, string>([
  [GL.UNSIGNED_BYTE, 'ubyte'],
  [GL.UNSIGNED_SHORT, 'ushort'],
  [GL.UNSIGNED_INT, 'uint'],
]);
const MODES = [
  'points',
  'lines',
  'line-loop',
  'line-strip',
  'triangles',
  'triangle-strip',
  'triangle-fan',
  'quads',
  'quad-strip',
  'polygon',
];
const SEES = {
  picture: 'coordinates',
  image: 'coordinates',
  errors: 'errors',
  values: 'state',
  name: 'state',
  string: 'state',
};

interface ArrayFacts {
  enabled: boolean;
  traits: string[];
}

/** Follows just enough state to say what each draw used. It takes every well-formed call to succeed. */
class Reader {
  traits = new Set<string>();
  private arrays: ArrayFacts[] = [];
  private readonly stack: ArrayFacts[][] = [];
  private clientUnit = 0;
  private readonly bound = new Map<Argument, boolean>();
  private list = 'none';
  private beginMode: Argument | undefined;
  private draws = 0;
  private hasVertexArray = false;
  private vertexSource = 'client';
  private matrix = 'untouched';

  constructor(private readonly trial: Trial) {}

  private get array(): ArrayFacts {
    return (this.arrays[this.clientUnit] ??= { enabled: false, traits: [] });
  }

  private sourceOf(target: number): string {
    return this.bound.get(target) ? 'buffer' : 'client';
  }

  read({ name, args }: Call): void {
    const [first] = args;
    const { traits } = this;
    if (/^gl(Multi)?Draw|^glArrayElement/.test(name)) return this.draw(name, args);
    traits.add(`uses=${name}`);
    if (this.beginMode !== undefined && !/^gl(End|Vertex\d|TexCoord\d|MultiTexCoord)/.test(name))
      traits.add('inside=glBegin');
    if (this.list !== 'none' && name !== 'glEndList') traits.add(`in-list=${name}`);
    if (this.draws > 0 && !/^gl(End|Get|Is)/.test(name)) traits.add(`after-a-draw=${name}`);

    if (/^gl(Get[BIFDP]|IsEnabled)/.test(name))
      traits.add(`query=${enumName(first as number)}`).add(`getter=${name}`);
    else if (name.startsWith('glTexCoordPointer')) this.pointer(args);
    else if (name === 'glVertexPointer') this.vertexSource = this.sourceOf(GL.ARRAY_BUFFER);
    else if (name === 'glInterleavedArrays') this.interleaved(first as number, args[1] as number);
    else if (name.endsWith('ableClientState')) this.switchArray(first as number, name.startsWith('glEnable'));
    else if (name === 'glEnable' && first === GL.TEXTURE_COORD_ARRAY) this.array.enabled = true;
    else if (name === 'glEnable' || name === 'glDisable')
      traits.add(`${name === 'glEnable' ? 'enables' : 'disables'}=${enumName(first as number)}`);
    else if (name === 'glClientActiveTexture')
      this.clientUnit = typeof first === 'number' ? (first - GL.TEXTURE0) & 31 : 31;
    else if (name === 'glBindBuffer') this.bound.set(first, args[1] !== 0);
    else if (name === 'glNewList') this.list = args[1] === GL.COMPILE ? 'compile' : 'execute';
    else if (name === 'glEndList') this.list = 'none';
    else if (name === 'glBegin') this.beginMode = first;
    else if (name === 'glMatrixMode' && first === GL.TEXTURE) this.matrix = 'set';
    else if (name === 'glPushClientAttrib') this.stack.push(this.arrays.map((array) => ({ ...array })));
    else if (name === 'glPopClientAttrib') this.arrays = this.stack.pop() ?? this.arrays;
    else if (name === 'glEnd') {
      this.beginMode = undefined;
      this.draws++;
    }
  }

  write(): void {
    this.traits.add(this.draws > 0 ? 'after-a-draw=edit' : 'uses=edit');
  }

  private switchArray(cap: number, enabled: boolean): void {
    if (cap === GL.TEXTURE_COORD_ARRAY) this.array.enabled = enabled;
    else if (cap === GL.VERTEX_ARRAY) this.hasVertexArray = enabled;
    else this.traits.add(enumName(cap).endsWith('_ARRAY') ? `neighbour=${enumName(cap)}` : 'bad=array');
  }

  private pointer([size, type, stride, ...rest]: Argument[]): void {
    const [typeName, bytes] = TYPES.get(type) ?? [];
    const isBadSize = Number(size) < 1 || Number(size) > 4;
    if (isBadSize || !bytes || Number(stride) < 0) {
      this.traits.add(`bad=${isBadSize ? 'size' : bytes ? 'stride' : 'type'}`);
      return;
    }
    const element = Number(size) * bytes;
    const kind =
      stride === 0
        ? 'zero'
        : stride === element
          ? 'explicit'
          : Number(stride) < element
            ? 'overlapping'
            : 'padded';
    const pointer = rest.at(-1);
    this.array.traits = [
      `size=${Number(size)}`,
      `type=${typeName}`,
      `stride=${kind}`,
      `source=${this.sourceOf(GL.ARRAY_BUFFER)}`,
    ];
    this.array.traits.push(
      ...magnitudes('stride', Number(stride)),
      `offset=${(isAddress(pointer) ? pointer.offset : pointer) ? 'nonzero' : 'zero'}`,
    );
    if (Number(stride) % 4 || (stride === 0 && element % 4)) this.array.traits.push('alignment=under-4');
    this.traits.add(`sets-stride=${stride === 0 ? 'zero' : 'nonzero'}`).add(`sets-type=${typeName}`);
    for (const trait of magnitudes('sets-stride', Number(stride))) this.traits.add(trait);
  }

  private interleaved(format: number, stride: number): void {
    const [, size] = /^GL_T(\d)F/.exec(enumName(format)) ?? [];
    if (stride < 0 || !/V\dF$/.test(enumName(format))) {
      this.traits.add(stride < 0 ? 'bad=stride' : 'bad=format');
      return;
    }
    this.traits
      .add(`format=${enumName(format)}`)
      .add(`format-has-coordinates=${size ? 'yes' : 'no'}`)
      .add(`format-stride=${stride ? 'nonzero' : 'zero'}`);
    this.hasVertexArray = true;
    this.array.enabled = size !== undefined;
    if (size)
      this.array.traits = [
        `size=${size}`,
        'type=float',
        'stride=padded',
        `source=${this.sourceOf(GL.ARRAY_BUFFER)}`,
      ];
  }

  private draw(name: string, args: Argument[]): void {
    const { traits } = this;
    const isElement = name.startsWith('glArrayElement');
    const mode = isElement ? this.beginMode : args[0];
    const call = name.replace(/EXT$/, '');
    traits
      .add(`call=${call}`)
      .add(`list=${this.list}`)
      .add(`matrix=${this.matrix}`)
      .add(`vertices=${this.hasVertexArray ? this.vertexSource : 'off'}`);
    if (mode !== undefined) traits.add(MODES[mode as number] ? `mode=${MODES[mode as number]}` : 'bad=mode');
    if (!isElement && this.beginMode !== undefined) traits.add('inside=glBegin');
    if (this.draws > 0 || name.startsWith('glMulti')) traits.add('draws=several');
    if (!isElement) this.draws++;

    const valuesAt = (argument: Argument): number[] =>
      isAddress(argument)
        ? (this.trial.program.blocks[argument.block].runs.at(-1)?.values ?? [])
        : [argument as number];
    const typeAt = call === 'glDrawRangeElements' ? 4 : 2;
    const isIndexed = call.endsWith('Elements');
    const count = Math.max(...valuesAt(args[isIndexed ? typeAt - 1 : 2] ?? 1));
    if (name.startsWith('glMulti') && valuesAt(args[isIndexed ? 1 : 2]).includes(0))
      traits.add('entries=one-empty');
    if (count < 0) traits.add('bad=count');
    for (const trait of magnitudes('count', count)) traits.add(trait);
    if (isIndexed)
      traits
        .add(INDEX_TYPES.has(args[typeAt]) ? `index=${INDEX_TYPES.get(args[typeAt])}` : 'bad=index-type')
        .add(`indices=${this.sourceOf(GL.ELEMENT_ARRAY_BUFFER)}`);

    const stored = (): number[] =>
      this.trial.program.blocks.findLast(({ label }) => label === 'indices')?.runs.at(-1)?.values ?? [0];
    const elements = isElement ? [args[0] as number] : isIndexed ? stored() : valuesAt(args[1]);
    if (!isElement) traits.add(`first=${Math.min(...elements) > 0 ? 'nonzero' : 'zero'}`);
    for (const trait of magnitudes(
      'element',
      Math.max(...elements) + (isIndexed || isElement ? 0 : Math.min(count, 8) - 1),
    ))
      traits.add(trait);

    if (!this.arrays.some((array) => array.enabled)) traits.add('array=off');
    this.arrays.forEach(({ enabled, traits: own }, unit) => {
      traits.add(enabled ? 'array=on' : 'array=off');
      if (enabled) for (const trait of [...own, unit > 0 ? 'unit=above-0' : 'unit=0']) traits.add(trait);
    });
  }
}

/** The widths of integer that a value is too large for. */
function magnitudes(key: string, value: number): string[] {
  return value < 128
    ? []
    : [127, 255, 1023, 4095, 32767, 65535]
        .filter((limit) => value > limit)
        .map((limit) => `${key}-over=${limit}`);
}

/** What a check looks at: coordinates, errors or state. */
export function channelOf(check: Check): string {
  const isCoordinates =
    check.kind === 'values' && (check.show === 'feedback' || check.what.includes('CURRENT_TEXTURE_COORDS'));
  return isCoordinates ? 'coordinates' : SEES[check.kind];
}

export function traitsOf(trial: Trial): string[] {
  const reader = new Reader(trial);
  const [kept, ignored] = [reader.traits, new Set<string>()];
  for (const step of trial.program.steps) {
    // Set-up changes state like any call, but is no trait in itself.
    reader.traits = step.setup ? ignored : kept;
    if (step.op === 'call' && !step.optional) reader.read(step);
    else if (step.op === 'write') reader.write();
  }
  for (const check of trial.checks) kept.add(`sees=${channelOf(check)}`);
  return [...kept];
}
