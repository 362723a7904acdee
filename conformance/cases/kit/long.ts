/** A draw of any length with little to judge: it starts with copies of its first vertex, which complete only empty primitives. */
import type { Run } from '../../program/program.js';
import type { Script } from '../../program/script.js';
import { Probe, type ProbeOptions } from './probe.js';
import { ROUTES } from './routes.js';

/** The figure straddles vertex number `boundary`. */
export function longProbe(t: Script, options: ProbeOptions, boundary: number): Probe {
  const { route = 'arrays', mode = 'triangles' } = options;
  const { index } = ROUTES[route];
  const padding = mode === 'triangles' ? Math.floor((boundary - 2) / 3) * 3 : boundary - 4;
  const probe = new Probe(t, { ...options, figures: 1, first: index ? 0 : padding });
  const [batch] = probe.batches;
  const { elements } = batch;
  batch.count = padding + elements.length;

  if (index) {
    const width = index === 'uint' ? 4 : 2;
    const runs: Run[] = [
      { type: index, offset: 0, values: [elements[0]], copies: padding },
      { type: index, offset: padding * width, values: elements },
    ];
    batch.indices = t.block({ label: 'indices', type: index, bytes: batch.count * width, runs });
    return probe;
  }
  for (const { address } of [probe.positions, probe.coords, ...(probe.companion ? [probe.companion] : [])]) {
    const { runs } = t.blocks[address.block];
    const [{ size = 0, values }] = runs;
    const at = (padding - probe.mesh.lowest) * size;
    runs.push({ ...runs[0], offset: address.offset, values: values.slice(at, at + size), copies: padding });
  }
  batch.first = 0;
  return probe;
}
