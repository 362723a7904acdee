/**
 * Native memory, with each block against a guard page. A guard page is readable but has never been
 * touched, so the kernel can say afterwards whether anything did. That names the array that was
 * over-read, on any thread, and costs no crash.
 */
import type { Allocation, Memory } from '../../program/adapter.js';
import { koffi } from './koffi.js';

/** Address space for one program's blocks. Only touched pages take memory. */
const ARENA_BYTES = 256 * 2 ** 20;

interface Arena {
  base: bigint;
  pageBytes: number;
  /** Absent where the system cannot tell. */
  isTouched?: (offset: number) => boolean;
  /** Makes every page untouched again, since a wild read may have gone anywhere. */
  forget(): void;
}

function linuxArena(): Arena {
  const [READ_WRITE, PRIVATE_ANONYMOUS_NORESERVE, DONTNEED, NOHUGEPAGE] = [3, 0x4022, 4, 15];
  const libc = koffi().load(null);
  const madvise = libc.func('int madvise(void *address, size_t length, int advice)');
  const mincore = libc.func('int mincore(void *address, size_t length, void *vector)');
  const mmap = libc.func(
    'void *mmap(void *address, size_t length, int prot, int flags, int fd, long offset)',
  );
  const base = mmap(null, ARENA_BYTES, READ_WRITE, PRIVATE_ANONYMOUS_NORESERVE, -1, 0) as bigint;
  madvise(base, ARENA_BYTES, NOHUGEPAGE);

  const vector = Buffer.alloc(1);
  const isTouched = (offset: number): boolean =>
    mincore(base + BigInt(offset), 1, vector) === 0 && (vector[0] & 1) === 1;
  return {
    base,
    pageBytes: libc.func('int getpagesize()')() as number,
    // Some sandboxes call every page resident, which would fail every case.
    isTouched: isTouched(0) ? undefined : isTouched,
    forget: () => void madvise(base, ARENA_BYTES, DONTNEED),
  };
}

function plainArena(): Arena {
  return { base: koffi().address(koffi().alloc('uint8_t', ARENA_BYTES)), pageBytes: 4096, forget() {} };
}

function createMemory(): Memory {
  const arena = process.platform === 'linux' ? linuxArena() : plainArena();
  const { base, pageBytes, isTouched } = arena;
  const all = new Uint8Array(koffi().view(base, ARENA_BYTES));
  let used = 0;

  function allocate(size: number, guardBefore = false): Allocation {
    const first = used + pageBytes;
    const end = first + Math.ceil(size / pageBytes) * pageBytes;
    if (end + pageBytes > ARENA_BYTES)
      throw new RangeError(`a program may use at most ${ARENA_BYTES / 2 ** 20} MB`);
    used = end + pageBytes;
    const start = guardBefore ? first : end - size;
    const address = base + BigInt(start);
    const bytes = all.subarray(start, start + size);
    return {
      bytes: () => bytes,
      pointer: (offset) => address + BigInt(offset),
      offsetOf: (pointer) =>
        typeof pointer === 'bigint' && pointer >= address && pointer <= address + BigInt(size)
          ? Number(pointer - address)
          : undefined,
      guardTouched: () => isTouched?.(guardBefore ? first - pageBytes : end) ?? false,
    };
  }

  return {
    hasGuardPages: isTouched !== undefined,
    allocate,
    table(pointers) {
      const table = allocate(8 * pointers.length);
      const words = new BigUint64Array(all.buffer, table.bytes().byteOffset, pointers.length);
      words.set(pointers as bigint[]);
      return { pointer: table.pointer(0, 'ubyte'), first: () => words[0] };
    },
    offset: BigInt,
    bytesAt: (pointer, size) => new Uint8Array(koffi().view(pointer, size)),
    stringAt: (pointer) => koffi().decode.string(pointer),
    releaseAll() {
      arena.forget();
      used = 0;
    },
  };
}

let shared: Memory | undefined;

/** One for each process, since its programs run one at a time. */
export function nativeMemory(): Memory {
  return (shared ??= createMemory());
}
