/** All that the panels show for some settings. */
import { applicationOf, type Application } from './application.js';
import { observe, type Seen } from './observe.js';
import type { Settings } from './settings.js';
import { Trace } from './trace.js';

export interface Run {
  settings: Settings;
  application: Application;
  trace: Trace;
  right: Seen;
  /** What the mutant did, if one is on. */
  wrong: Seen | undefined;
}

export function runOf(settings: Settings): Run {
  const application = applicationOf(settings);
  const trace = new Trace();
  const right = observe(application, '', trace);
  const wrong = settings.mutant ? observe(application, settings.mutant) : undefined;
  return { settings, application, trace, right, wrong };
}
