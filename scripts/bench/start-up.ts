/** Short commands beside a Node that does nothing. */
import { CLI, timeProcess } from './processes.js';
import { figure, type Row } from './table.js';

const ROUNDS = 9;
const COMMANDS = [
  ['run', 'draw/arrays/size=3/type=short/stride=padded'],
  ['list'],
  ['explain', 'pointer.stride'],
  ['--help'],
];

export async function startUpRows(): Promise<Row[]> {
  const lines = [['-e', ''], ...COMMANDS.map((args) => [CLI, ...args])];
  const best = lines.map(() => Infinity);
  const failed = new Set<number>();
  // In turn, so that a busy spell falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, args] of lines.entries()) {
      const { seconds, succeeded } = await timeProcess([process.execPath, ...args]);
      best[i] = Math.min(best[i], 1000 * seconds);
      if (!succeeded) failed.add(i);
    }
  }
  return COMMANDS.map(([name], i) => ({
    work: name === 'run' ? 'One case' : `\`${name}\``,
    ours: failed.has(i + 1) ? 'FAILED' : `${figure(best[i + 1])} ms`,
    peers: `bare node ${figure(best[0])} ms`,
    ratio: failed.has(i + 1) ? undefined : best[i + 1] / best[0],
    target: { text: 'within 3×', isMet: (ratio) => ratio <= 3 },
  }));
}
