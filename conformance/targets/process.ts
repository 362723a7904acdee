/** Hosts a target in a child process. Results come over a channel of their own, so its output cannot disturb them. */
import { fork } from 'node:child_process';
import { packageFile } from '../package-files.js';
import { adopt } from './children.js';
import { ENGINE_FLAGS } from './engine.js';
import type { Launcher, Reply } from './protocol.js';
import type { Target } from './target.js';

const LAST_WORDS = 300;
/** How long to wait for a dead child's last output, which its own children may hold open. */
const DRAIN_MS = 100;

export function processLauncher(target: Target, env: Record<string, string> = {}): Launcher {
  return {
    launch(listener) {
      const child = fork(packageFile('dist', 'bin', 'worker.cjs'), [JSON.stringify(target)], {
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        serialization: 'advanced',
        execArgv: ENGINE_FLAGS,
        // The framebuffer is one of llvmpipe's tiles, so its threads would only add a hand-over to every readback.
        env: { LP_NUM_THREADS: '0', ...process.env, ...env },
      });
      const kill = adopt(child, 'SIGKILL');
      let isListening = true;
      let lastWords = '';
      const lose = (how: string): void => {
        const said = lastWords.trim();
        if (isListening) listener.onLoss(said ? `${how}, after writing ${JSON.stringify(said)}` : how);
        isListening = false;
      };

      child
        .stderr!.setEncoding('utf8')
        .on('data', (text: string) => (lastWords = (lastWords + text).slice(-LAST_WORDS)));
      child.on('message', (reply: Reply) => {
        if (reply.kind === 'outcome') lastWords = '';
        if (isListening) listener.onReply(reply);
      });
      child.on(
        'error',
        (error) => child.pid === undefined && lose(`could not be started (${error.message})`),
      );
      child.on('exit', (code, signal) => {
        const report = (): void => lose(signal ? `was killed by ${signal}` : `exited with code ${code}`);
        child.once('close', report);
        if (isListening) setTimeout(report, DRAIN_MS);
      });

      return {
        // A failed send means that the child has died, which its exit will report.
        send: (request) => void child.send(request, () => {}),
        stop() {
          isListening = false;
          child.stderr!.destroy();
          return kill();
        },
      };
    },
    close: () => Promise.resolve(),
  };
}
