/** Makes sure that no child outlives this process. */
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

const living = new Map<ChildProcess, NodeJS.Signals>();

process.on('exit', () => living.forEach((signal, child) => child.kill(signal)));

/** Returns the call that ends the child and waits for it to go. */
export function adopt(child: ChildProcess, signal: NodeJS.Signals): () => Promise<void> {
  living.set(child, signal);
  child.once('exit', () => living.delete(child));
  return async () => {
    if (living.has(child) && child.kill(signal)) await once(child, 'exit');
  };
}
