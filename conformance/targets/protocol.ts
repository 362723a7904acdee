/** The messages between the runner and whatever hosts a target: a child process, or a page. */
import type { Adapter, Instance } from '../program/adapter.js';
import { bind, describeThrown, entryPointsOf, execute, type Functions } from '../program/execute.js';
import { FRAME_SIZE, type Outcome, type Program } from '../program/program.js';
import type { Subset } from '../spec/capabilities.js';

export type Request =
  /** Replaces the instance with a new one. */
  | { kind: 'open' }
  | { kind: 'bind'; bindings: Record<string, string> }
  /** With `traced`, each step is announced before it runs. */
  | { kind: 'run'; programs: Program[]; traced: boolean };

export interface Opening extends Subset {
  entryPoints: string[];
  independent: boolean;
  hasGuardPages: boolean;
}

export type Reply =
  | { kind: 'opened'; opening: Opening }
  | { kind: 'refused'; message: string }
  | { kind: 'step'; step: number }
  | { kind: 'outcome'; outcome: Outcome };

export interface Listener {
  onReply(reply: Reply): void;
  /** The host is gone. `how` completes "the target …". */
  onLoss(how: string): void;
}

export interface Host {
  send(request: Request): void;
  /** The listener hears nothing more. */
  stop(): Promise<void>;
}

/** Starts hosts for one target, and holds what they share, such as a browser or an X server. */
export interface Launcher {
  launch(listener: Listener): Host;
  close(): Promise<void>;
}

/** A module's default export, or the module itself, as an adapter. */
export function adapterOf(module: { default?: unknown }): Adapter {
  const adapter = [module.default, module].find(
    (each) => typeof (each as Partial<Adapter> | undefined)?.open === 'function',
  );
  if (!adapter)
    throw new Error(
      'the module exports no adapter: it needs a default export with an open({ width, height }) function',
    );
  return adapter as Adapter;
}

export async function openInstance(
  adapter: Adapter,
): Promise<{ instance: Instance; entryPoints: Functions; opening: Opening }> {
  const instance = await adapter.open({ width: FRAME_SIZE, height: FRAME_SIZE });
  if (!instance?.gl) throw new Error('its open() must return an object with a gl property');
  const entryPoints = entryPointsOf(instance);
  const names = Object.keys(entryPoints);
  if (names.length === 0)
    throw new Error('it has none of the GL entry points, such as glTexCoordPointer or glClear');
  const opening = {
    entryPoints: instance.readPixels ? [...names, 'glReadPixels'] : names,
    independent: adapter.independent === true,
    hasGuardPages: instance.memory?.hasGuardPages === true,
    profile: instance.profile,
    without: instance.without,
  };
  return { instance, entryPoints, opening };
}

/**
 * The host's side. `send` must resolve only once its reply has left, so that a crash in the next
 * program is not blamed on this one.
 */
export function serve(
  load: () => Promise<Adapter>,
  send: (reply: Reply) => Promise<void> | void,
): (request: Request) => void {
  let adapter: Adapter | undefined;
  let instance: Instance | undefined;
  let entryPoints: Functions = {};
  let functions: Functions = {};
  let isSpoilt = false;

  async function open(): Promise<Reply> {
    try {
      await instance?.close?.();
    } catch {
      // An instance that has already failed may not close cleanly, and is being replaced anyway.
    }
    try {
      const opened = await openInstance((adapter ??= await load()));
      ({ instance, entryPoints } = opened);
      functions = entryPoints;
      isSpoilt = false;
      return { kind: 'opened', opening: opened.opening };
    } catch (thrown) {
      return { kind: 'refused', message: thrown instanceof Error ? thrown.message : describeThrown(thrown) };
    }
  }

  async function handle(request: Request): Promise<void> {
    if (request.kind === 'open') await send(await open());
    else if (request.kind === 'bind') functions = bind(entryPoints, request.bindings);
    else {
      const announce = request.traced ? (step: number): void => void send({ kind: 'step', step }) : undefined;
      // After a throw the state is unknown. The runner sends the rest again to a new instance.
      for (const program of request.programs) {
        if (isSpoilt || !instance) return;
        const outcome = execute(instance, functions, program, announce);
        isSpoilt = outcome.stopped !== undefined;
        await send({ kind: 'outcome', outcome });
      }
    }
  }

  let queue = Promise.resolve();
  return (request) => {
    queue = queue.then(() => handle(request));
  };
}
