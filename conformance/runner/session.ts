/** An open target: its pool, what it says it is, and an examiner for it. */
import { availableParallelism } from 'node:os';
import { capabilitiesOf, type Identity, type Subset } from '../spec/capabilities.js';
import type { Opening } from '../targets/protocol.js';
import { launcherFor, parseTarget } from '../targets/target.js';
import { UsageError } from '../user-error.js';
import { Examiner } from './examiner.js';
import { identify } from './identify.js';
import { checked, DEFAULT_SEED, type TargetOptions } from './options.js';
import { Pool } from './pool.js';

/** Past this many, the runner itself is the bottleneck. */
const MOST_DEFAULT_JOBS = 4;

export interface Session {
  pool: Pool;
  opening: Opening;
  identity: Identity;
  subset: Subset;
  examiner: Examiner;
}

/** Starts the target without waiting for it, so that cases can load meanwhile. The caller closes the pool. */
export async function startPool({
  target = 'reference',
  profile,
  folder,
  timeout,
  jobs,
}: TargetOptions): Promise<Pool> {
  const launcher = await launcherFor(parseTarget(target, profile, folder));
  return new Pool(launcher, {
    name: target,
    timeout,
    jobs: jobs ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS),
  });
}

export async function openSession(pool: Pool, options: TargetOptions): Promise<Session> {
  const opening = await pool.opening;
  const declared = checked<Subset>({ profile: opening.profile, without: opening.without });
  const subset = {
    profile: options.profile ?? declared.profile,
    without: [...new Set([...(declared.without ?? []), ...(options.without ?? [])])].toSorted(),
  };
  const identity = await identify(
    (program) => pool.execute(program, 'untouched'),
    opening.entryPoints,
    subset,
  );
  if (identity.version.startsWith('OpenGL ES-CL'))
    throw new UsageError(
      'The target is OpenGL ES Common-Lite, which has no floats; the suite needs the Common profile',
    );
  const capabilities = capabilitiesOf(identity, subset);
  pool.bindings = capabilities.bindings;
  const examiner = new Examiner(
    capabilities,
    ({ program, isolation, traced }) => pool.execute(program, isolation, traced),
    {
      seed: options.seed ?? DEFAULT_SEED,
      isolate: options.isolate,
    },
  );
  return { pool, opening, identity, subset, examiner };
}

export async function withSession<T>(
  options: TargetOptions,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  const pool = await startPool(options);
  try {
    return await use(await openSession(pool, options));
  } finally {
    await pool.close();
  }
}
