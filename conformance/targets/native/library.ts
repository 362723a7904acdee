/** Shared libraries, and GL's entry points in them. */
import { COMMANDS, type Command } from '../../../reference/api/commands.js';
import type { GLFunction, Instance } from '../../program/adapter.js';
import { messageOf } from '../../user-error.js';
import { koffi } from './koffi.js';
import { nativeMemory } from './memory.js';

/** The address of a function, or null. */
export type Finder = (name: string) => bigint | null;

// A foreign function's types are in its C prototype, where TypeScript cannot see them.
// oxlint-disable-next-line typescript/no-explicit-any
export type ForeignFunction = (...args: any[]) => any;

export interface Library {
  find: Finder;
  /** Binds a function by its C prototype, such as `void glInit(void *buffer)`. Pointers are bigints. */
  func(prototype: string): ForeignFunction;
}

/** koffi unloads a library once its handle is collected, and we call through bare addresses. */
const handles = new Set<unknown>();

export function loadLibrary(path: string): Library {
  const ffi = koffi();
  let handle: ReturnType<typeof ffi.load>;
  try {
    handle = ffi.load(path);
    handles.add(handle);
  } catch (error) {
    throw new Error(
      `cannot load ${path}: ${messageOf(error).replace('Failed to load shared library: ', '')}`,
      { cause: error },
    );
  }
  const find: Finder = (name) => {
    try {
      return handle.symbol(name) as bigint;
    } catch {
      return null;
    }
  };
  return {
    find,
    func(prototype) {
      const name = /(\w+)\s*\(/.exec(prototype)?.[1] ?? prototype;
      if (!find(name))
        throw new Error(
          `${path} does not export ${name}, so it is not the kind of library that this target needs`,
        );
      return handle.func(prototype);
    },
  };
}

const C_TYPES: Record<string, string> = {
  void: 'void',
  GLenum: 'uint32_t',
  GLbitfield: 'uint32_t',
  GLuint: 'uint32_t',
  GLint: 'int32_t',
  GLsizei: 'int32_t',
  GLfixed: 'int32_t',
  GLboolean: 'uint8_t',
  GLubyte: 'uint8_t',
  GLbyte: 'int8_t',
  GLushort: 'uint16_t',
  GLshort: 'int16_t',
  GLfloat: 'float',
  GLdouble: 'double',
  GLintptr: 'intptr_t',
  GLsizeiptr: 'intptr_t',
};

function callable(address: bigint, { returns, parameters }: Command): GLFunction {
  const cType = (type: string): string => C_TYPES[type] ?? 'void *';
  let bound: GLFunction | undefined;
  // Most of the table is never called, so each is bound on first use.
  return (...args: unknown[]) => {
    bound ??= koffi().decode(
      address,
      koffi().proto(
        cType(returns),
        parameters.map(({ type }) => cType(type)),
      ),
    ) as GLFunction;
    return bound(...args);
  };
}

export interface NativeOptions extends Omit<Instance, 'gl' | 'memory'> {
  /** Put before each name: `gl4es_` finds `gl4es_glClear`. */
  prefix?: string;
  /** Tried for names that the library does not export. */
  getProcAddress?: Finder;
  /** Given the library's own functions, returns those to use in their place. */
  override?: (gl: Record<string, GLFunction>) => Record<string, GLFunction>;
}

/** An instance that calls a library whose context is already current. */
export function nativeInstance(
  library: Pick<Library, 'find'>,
  { prefix = '', getProcAddress, override, ...rest }: NativeOptions = {},
): Instance {
  const gl: Record<string, GLFunction> = {};
  for (const command of COMMANDS.values()) {
    for (const name of command.alias ? [command.name, command.alias] : [command.name]) {
      const address = library.find(prefix + name) || getProcAddress?.(name);
      if (address) gl[name] = callable(address, command);
    }
  }
  return { gl: { ...gl, ...override?.(gl) }, memory: nativeMemory(), ...rest };
}

/** A live view of native memory, such as a shim's own framebuffer. */
export function nativeBytes(address: bigint, length: number): Uint8Array {
  return new Uint8Array(koffi().view(address, length));
}
