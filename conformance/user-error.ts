/** Wrong usage, a bad file, or a target that would not open. The command prints its message and exits with 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
