/** The reference beside softpipe and llvmpipe. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { hasOsMesa } from './processes.js';
import type { Measurement } from './renderer-process.js';
import { figure, timesAsFast, type Row } from './table.js';
import { WORKLOADS, type Peer } from './workloads.js';

const PEERS: Peer[] = ['softpipe', 'llvmpipe'];
/** Of 255, on average. Renderers may round coordinates and levels of detail differently. */
const TOLERANCE = 4;

function measure(renderer: string, selection: string[], env = {}): Record<string, Measurement> {
  const script = fileURLToPath(new URL('renderer-process.js', import.meta.url));
  const output = execFileSync(process.execPath, [script, renderer, ...selection], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  return JSON.parse(output) as Record<string, Measurement>;
}

function isAlike(a: number[], b: number[]): boolean {
  const difference = a.reduce((sum, byte, at) => sum + Math.abs(byte - b[at]), 0);
  return new Set(a).size > 2 && difference / a.length <= TOLERANCE;
}

/** Times the group's workloads whose names contain `word`. */
export function renderingRows(group: keyof typeof WORKLOADS, word: string): Row[] {
  const reference = measure('reference', [group, word]);
  const peers = new Map(
    (hasOsMesa() ? PEERS : []).map((peer) => [
      peer,
      measure('osmesa', [group, word], { GALLIUM_DRIVER: peer }),
    ]),
  );
  return WORKLOADS[group]
    .filter(({ name }) => name in reference)
    .map(({ name, unit, peer }) => {
      const { rate, picture } = reference[name];
      const agrees = (each: Peer): boolean => isAlike(picture, peers.get(each)![name].picture);
      const rates = [...peers].map(
        ([each, found]) => `${each} ${figure(found[name].rate)}${agrees(each) ? '' : ' (ANOTHER PICTURE)'}`,
      );
      return {
        work: name,
        ours: `${figure(rate)} ${unit}/CPU s`,
        peers: rates.join(', ') || 'OSMesa is absent',
        ratio: peers.has(peer) && agrees(peer) ? rate / peers.get(peer)![name].rate : undefined,
        target: timesAsFast(2, peer),
      };
    });
}
