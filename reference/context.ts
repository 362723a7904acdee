/** Builds a context: its state, its pipeline, and the entry points of its version and extensions. */
import { PROFILES, versionOf, type Profile } from './api/features.js';
import { LIMITS } from './api/limits.js';
import { offerOf, type Offer } from './api/offers.js';
import { Pipeline, type RasterizerWrapper } from './pipeline/pipeline.js';
import type { Tracer } from './pipeline/trace.js';
import { attribStackCommands } from './state/attrib-stacks.js';
import { bufferCommands } from './state/buffers.js';
import { clientArrayCommands } from './state/client-arrays.js';
import { entryPoint, type Entry, type Implementation } from './state/dispatch.js';
import { drawCommands, drawCompilers } from './state/draws.js';
import { enableCommands } from './state/enables.js';
import { UnsupportedError } from './state/errors.js';
import { feedbackCommands } from './state/feedback.js';
import { framebufferCommands } from './state/framebuffer.js';
import { ATTRIBUTE_SETTERS, immediateCommands, type AttributeCommands } from './state/immediate.js';
import { interleavedCommands } from './state/interleaved.js';
import { listCommands } from './state/lists.js';
import { matrixCommands } from './state/matrices.js';
import { pixelCommands } from './state/pixels.js';
import { queryCommands } from './state/queries.js';
import { State, type Configuration } from './state/state.js';
import { texGenCommands } from './state/texgen.js';
import { textureImageCommands, textureImageCompilers } from './state/texture-images.js';
import { textureCommands } from './state/textures.js';

export interface ContextOptions {
  width: number;
  height: number;
  /** The default is gl1.5. */
  profile?: Profile;
  /** The default on the desktop is every extension that no profile includes, and on ES none. */
  extensions?: readonly string[];
  tracer?: Tracer;
}

export const DEFAULT_EXTENSIONS: readonly string[] = [
  'GL_EXT_vertex_array',
  'GL_EXT_compiled_vertex_array',
  'GL_ARB_half_float_vertex',
  'GL_ARB_vertex_type_2_10_10_10_rev',
  'GL_OES_byte_coordinates',
  'GL_OES_fixed_point',
];

const LEFT_OUT = [
  ...['glLight', 'glLightModel', 'glMaterial', 'glFog'].flatMap((stem) =>
    ['i', 'f', 'iv', 'fv'].map((suffix) => stem + suffix),
  ),
  'glColorMaterial',
  'glBlendFunc',
  'glAlphaFunc',
  'glStencilFunc',
  'glStencilOp',
  'glStencilMask',
  'glClearStencil',
].map((name): [string, Entry] => [
  name,
  () => {
    throw new UnsupportedError(name);
  },
]);

function commandGroups(state: State, pipeline: Pipeline) {
  return [
    clientArrayCommands(state),
    interleavedCommands(state),
    immediateCommands(state, pipeline),
    drawCommands(state, pipeline),
    bufferCommands(state),
    listCommands(state),
    attribStackCommands(state),
    matrixCommands(state),
    texGenCommands(state),
    textureCommands(state),
    textureImageCommands(state),
    pixelCommands(state),
    enableCommands(state),
    queryCommands(state),
    framebufferCommands(state),
    feedbackCommands(state),
  ] as const;
}

type Merged<Groups> = Groups extends readonly [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** The entry points by their C names. Those outside the context's version and extensions are absent. */
export type Context = Merged<ReturnType<typeof commandGroups>> & AttributeCommands;

function find(groups: readonly object[], name: string): Entry | undefined {
  return (groups as Record<string, Entry>[]).find((group) => name in group)?.[name];
}

function implementer(state: State, pipeline: Pipeline): (name: string) => Implementation {
  const commands = commandGroups(state, pipeline);
  const compilers = [drawCompilers(state, pipeline), textureImageCompilers(state)];
  return (name) => {
    const setter = ATTRIBUTE_SETTERS.get(name);
    if (setter) return { run: (args) => setter(state, pipeline, args) };
    const command = find(commands, name)!;
    const compiler = find(compilers, name);
    return {
      run: (args) => command(...args),
      compile: compiler && ((args) => compiler(...args) as () => void),
    };
  };
}

function configure({ width, height, profile = 'gl1.5', extensions }: ContextOptions): Configuration & Offer {
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.framebufferSize)
  ) {
    throw new RangeError(
      `A framebuffer's sides must be whole numbers from 1 to ${LIMITS.framebufferSize}, not ${width}×${height}`,
    );
  }
  if (!PROFILES.includes(profile))
    throw new RangeError(`Unknown profile ${profile}; the profiles are ${PROFILES.join(', ')}`);
  const version = versionOf(profile);
  extensions ??= version.es ? [] : DEFAULT_EXTENSIONS;
  return { width, height, version, extensions, ...offerOf(profile, extensions) };
}

/** A context together with its state, for code that wraps or inspects the reference. */
export function assembleContext(
  options: ContextOptions,
  wrap?: RasterizerWrapper,
): { gl: Context; state: State } {
  const { names, ...configuration } = configure(options);
  const state = new State(configuration);
  const implement = implementer(state, new Pipeline(state, options.tracer, wrap));
  const gl: Record<string, Entry> = {};
  for (const [name, command] of names) gl[name] = entryPoint(state, command, implement);
  for (const [name, refusal] of LEFT_OUT) gl[name] = refusal;
  return { gl: gl as unknown as Context, state };
}

export function createContext(options: ContextOptions): Context {
  return assembleContext(options).gl;
}
