/** A draw of any length with little to judge: it starts with copies of its first vertex, which complete only empty primitives. */
import { GL } from '../../../reference/api/enums.js';
import { SCALARS } from '../../../reference/api/scalars.js';
import type { Run } from '../../program/program.js';
import type { Script } from '../../program/script.js';
import { Probe, type ProbeOptions } from './probe.js';
import { isSequential, ROUTES } from './routes.js';
import { makeBuffer } from './scene.js';

/** The figure straddles vertex number `boundary`, which is a multiple of 4. */
export function longProbe(t: Script, options: ProbeOptions, boundary: number): Probe {
  const { route = 'arrays', mode = 'triangles', first = 0 } = options;
  const { index } = ROUTES[route];
  const padding = mode === 'triangles' ? Math.floor((boundary - 2) / 3) * 3 : boundary - 4;
  const isInOrder = isSequential(ROUTES[route]);
  const probe = new Probe(t, {
    ...options,
    figures: 1,
    first: isInOrder ? first + padding : first,
    indices: 'client',
  });
  const [batch] = probe.batches;
  const { elements } = batch;
  batch.count = padding + elements.length;

  if (index) {
    const width = SCALARS[index].bytes;
    const runs: Run[] = [
      { type: index, offset: 0, values: [elements[0]], copies: padding },
      { type: index, offset: padding * width, values: elements },
    ];
    const indices = t.block({ label: 'indices', type: index, bytes: batch.count * width, runs });
    if (options.indices === 'buffer') makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, indices);
    batch.indices = options.indices === 'buffer' ? 0 : indices;
  } else if (isInOrder) {
    const sources = [probe.positions, probe.coords, ...(probe.companion ? [probe.companion] : [])];
    const skipped = elements[0] - probe.mesh.lowest;
    for (const block of new Set(sources.map(({ address }) => address.block))) {
      const { runs } = t.blocks[block];
      for (const run of runs.slice()) {
        const { size = 0, stride = 0, offset, values } = run;
        const copied = values.slice(skipped * size, (skipped + 1) * size);
        runs.push({ ...run, offset: offset + (skipped - padding) * stride, values: copied, copies: padding });
      }
    }
    batch.first = first;
  }
  return probe;
}
