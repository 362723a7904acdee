/** The groups of cases, by the first segment of their ids. Each loads only when it is wanted. */
import type { Case } from './case.js';

const LOADERS = {
  control: () => import('./control.js'),
  defaults: () => import('./defaults.js'),
  'first-use': () => import('./first-use.js'),
  errors: () => import('./errors.js'),
  queries: () => import('./queries.js'),
  draw: () => import('./draw.js'),
  routes: () => import('./routes.js'),
  crossings: () => import('./crossings.js'),
  sequences: () => import('./sequences.js'),
  caches: () => import('./caches.js'),
  aliases: () => import('./aliases.js'),
  repeats: () => import('./repeats.js'),
  bystanders: () => import('./bystanders.js'),
  'server-state': () => import('./server-state.js'),
  indices: () => import('./indices.js'),
  limits: () => import('./limits.js'),
  memory: () => import('./memory.js'),
  interleaved: () => import('./interleaved.js'),
  stacks: () => import('./stacks.js'),
  lists: () => import('./lists.js'),
  compiling: () => import('./compiling.js'),
  'begin-end': () => import('./begin-end.js'),
  neighbours: () => import('./neighbours.js'),
  transform: () => import('./transform.js'),
  matrices: () => import('./matrices.js'),
  current: () => import('./current.js'),
  feedback: () => import('./feedback.js'),
  units: () => import('./units.js'),
  buffers: () => import('./buffers.js'),
  extensions: () => import('./extensions.js'),
  golden: () => import('./golden.js'),
  property: () => import('../properties/index.js'),
} satisfies Record<string, () => Promise<{ CASES: Case[] }>>;

export type Group = keyof typeof LOADERS;
export const GROUPS = Object.keys(LOADERS) as Group[];

export async function loadCases(groups: readonly Group[] = GROUPS): Promise<Case[]> {
  const modules = await Promise.all(groups.map((group) => LOADERS[group]()));
  return modules.flatMap(({ CASES }) => CASES);
}
