import type { Status } from '../verify/judge.js';

/** Cases that do not pass, for what looks like one reason. */
export interface Cause {
  /** One line: the condition, and the likeness if there is one. */
  summary: string;
  /** The worst among its cases. */
  status: Status;
  /** The rule that its cases have most in common. */
  clause?: string;
  /** The mutant whose observations are the same as the target's, if there is one. */
  mutant?: string;
  /** Its simplest case first. */
  ids: string[];
}
