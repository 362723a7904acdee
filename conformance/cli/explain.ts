import { listTopics } from '../explain/describe-clauses.js';
import { lookUp } from '../explain/look-up.js';

export async function explain(words: string[]): Promise<void> {
  const subject = words.join(' ');
  const lines = subject.trim() === '' ? listTopics() : await lookUp(subject);
  process.stdout.write(`${lines.join('\n')}\n`);
}
