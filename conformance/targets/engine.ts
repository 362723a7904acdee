/**
 * A run lasts seconds and touches much code a few thousand times, so Node 20's optimizing compiler
 * costs more than it saves unless it waits longer. Later engines have a cheaper middle tier, and not this flag.
 */
export const ENGINE_FLAGS: string[] = process.versions.v8.startsWith('11.3.')
  ? ['--interrupt-budget=600000']
  : [];
