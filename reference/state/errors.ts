/** Section 2.5. A check throws, so a command that fails one cannot go on to change state. [error.no-effect] */
import { GL } from '../api/enums.js';

/** Caught by the dispatcher, which sets the error flag. */
export class GLError extends Error {
  constructor(readonly code: number) {
    super();
  }
}

/** Thrown to the caller for legal GL that the reference leaves out. */
export class UnsupportedError extends Error {
  override name = 'UnsupportedError';

  constructor(what: string) {
    super(`The reference does not implement ${what}`);
  }
}

export function check(holds: unknown, code: number): asserts holds {
  if (!holds) throw new GLError(code);
}

export function checkEnum(holds: unknown): asserts holds {
  check(holds, GL.INVALID_ENUM);
}

export function checkValue(holds: unknown): asserts holds {
  check(holds, GL.INVALID_VALUE);
}

export function checkOperation(holds: unknown): asserts holds {
  check(holds, GL.INVALID_OPERATION);
}
