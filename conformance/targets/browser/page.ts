/** The page's side: serves the runner, and is what `texcoord-cts` means to an adapter's imports. */
import type { Adapter } from '../../program/adapter.js';
import { decode, encode } from '../../program/codec.js';
import { adapterOf, serve, type Request } from '../protocol.js';
import { emscriptenAdapter, type EmscriptenFactory } from './emscripten.js';

export { GL } from '../../../reference/api/enums.js';
export { dataViews, heapOffsets, typedArrays } from '../../program/memory.js';

export interface PageWindow {
  /** Provided by the launcher. */
  sendReply(text: string): void;
  receiveRequest(text: string): void;
}

export function startServing(kind: 'browser' | 'emscripten', url: string): void {
  const page = window as unknown as PageWindow;
  const load = async (): Promise<Adapter> => {
    const module = (await import(url)) as { default?: unknown };
    return kind === 'browser' ? adapterOf(module) : emscriptenAdapter(module.default as EmscriptenFactory);
  };
  const handle = serve(load, (reply) => page.sendReply(encode(reply)));
  page.receiveRequest = (text) => handle(decode(text) as Request);
}
