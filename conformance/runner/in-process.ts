/** Runs cases on a variation of the reference within this process, which is safe because it is our own code. */
import type { Adapter } from '../program/adapter.js';
import { bind, execute } from '../program/execute.js';
import { Examiner, type Executor } from './examiner.js';
import { identify } from './identify.js';
import { DEFAULT_SEED } from './options.js';
import { capabilitiesOf, type Identity, type Subset } from '../spec/capabilities.js';
import { openInstance } from '../targets/protocol.js';

export async function examineInProcess(
  adapter: Adapter,
  subset: Subset = {},
  seed = DEFAULT_SEED,
): Promise<{ examiner: Examiner; identity: Identity }> {
  const first = await openInstance(adapter);
  const identity = await identify(
    (program) => Promise.resolve(execute(first.instance, first.entryPoints, program)),
    first.opening.entryPoints,
    subset,
  );
  const capabilities = capabilitiesOf(identity, subset);
  const open = async () => {
    const { instance, entryPoints } = await openInstance(adapter);
    return { instance, functions: bind(entryPoints, capabilities.bindings) };
  };

  let shared = await open();
  let queue: Promise<unknown> = Promise.resolve();
  const executor: Executor = ({ program, isolation }) => {
    const outcome = queue.then(async () => {
      const { instance, functions } = isolation === 'shared' ? shared : await open();
      const result = execute(instance, functions, program);
      if (result.stopped && isolation === 'shared') shared = await open();
      return result;
    });
    queue = outcome;
    return outcome;
  };
  return { examiner: new Examiner(capabilities, executor, { seed }), identity };
}
