import { spawn } from 'node:child_process';
import { UsageError } from '../../user-error.js';
import { adopt } from '../children.js';

/** A private X server on a display number of its own choosing. It does not listen on the network. */
export function startXvfb(): Promise<{ display: string; stop: () => Promise<void> }> {
  const args = ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '320x240x24'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = adopt(server, 'SIGTERM');
  return new Promise((resolve, reject) => {
    const refuse = (why: string): void =>
      reject(
        new UsageError(`The glx target needs a DISPLAY or Xvfb (Debian: apt install xvfb), and Xvfb ${why}`),
      );
    server.stdout
      .setEncoding('utf8')
      .once('data', (number: string) => resolve({ display: `:${number.trim()}`, stop }));
    server.once('error', (error) => refuse(`did not start: ${error.message}`));
    server.once('exit', (code) => refuse(`exited with code ${code}`));
  });
}
