/** Times one renderer in a process of its own: `renderer-process.js reference|osmesa GROUP [WORD]`. Prints JSON. */
import { bytesOf } from '../../reference/api/pointers.js';
import { GL, type Context } from '../../reference/index.js';
import type { Instance } from '../../conformance/program/adapter.js';
import { openOsMesa } from '../../conformance/targets/native/osmesa.js';
import { referenceAdapter } from '../../conformance/targets/reference.js';
import { WORKLOADS, type Workload } from './workloads.js';

export interface Measurement {
  /** The workload's units for each CPU second. */
  rate: number;
  /** A sample of the last frame's bytes. */
  picture: number[];
}

const ROUNDS = 5;
const ROUND_SECONDS = 0.1;
const SAMPLED_BYTES = 1000;

/** Of every thread, so that neither llvmpipe's workers nor the garbage collector come free. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The best of several rounds, which leaves out warming up and a busy machine. */
function framesPerCpuSecond(frame: () => void): number {
  let best = 0;
  for (let round = 0, frames = 1; round < ROUNDS;) {
    const start = cpuSeconds();
    for (let i = 0; i < frames; i++) frame();
    const seconds = cpuSeconds() - start;
    best = seconds < ROUND_SECONDS ? best : Math.max(best, frames / seconds);
    if (seconds < ROUND_SECONDS) frames *= 2;
    else round++;
  }
  return best;
}

function measure(workload: Workload, instance: Instance): Measurement {
  const { side, amount } = workload;
  const gl = instance.gl as Context;
  const allocate = (size: number): [pointer: ArrayBufferView, bytes: Uint8Array] => {
    const block = instance.memory!.allocate(size);
    return [block.pointer(0, 'ubyte') as ArrayBufferView, block.bytes()];
  };
  const draw = workload.prepare(gl, (data) => {
    const [pointer, bytes] = allocate(data.byteLength);
    bytes.set(bytesOf(data));
    return pointer;
  });
  gl.glClear(GL.COLOR_BUFFER_BIT);
  const rate =
    amount *
    framesPerCpuSecond(() => {
      draw();
      gl.glFinish();
    });

  const [pointer, pixels] = allocate(4 * side * side);
  gl.glReadPixels(0, 0, side, side, GL.RGBA, GL.UNSIGNED_BYTE, pointer);
  if (gl.glGetError() !== GL.NO_ERROR) throw new Error(`"${workload.name}" raised a GL error`);
  const step = Math.floor(pixels.length / SAMPLED_BYTES) | 1;
  return { rate, picture: Array.from(pixels.filter((_, at) => at % step === 0)) };
}

const [renderer, group, word = ''] = process.argv.slice(2);
const measurements: Record<string, Measurement> = {};
for (const workload of WORKLOADS[group as keyof typeof WORKLOADS]) {
  if (!workload.name.includes(word)) continue;
  const size = { width: workload.side, height: workload.side };
  const instance = renderer === 'osmesa' ? openOsMesa(size) : await referenceAdapter().open(size);
  measurements[workload.name] = measure(workload, instance);
  instance.memory!.releaseAll();
  await instance.close?.();
}
console.log(JSON.stringify(measurements));
