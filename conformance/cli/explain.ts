import { listTopics } from '../explain/describe-clauses.js';
import { lookUp } from '../explain/look-up.js';

export async function explain([subject = '']: string[]): Promise<void> {
  const lines = subject.trim() === '' ? listTopics() : await lookUp(subject);
  process.stdout.write(`${lines.join('\n')}\n`);
}
