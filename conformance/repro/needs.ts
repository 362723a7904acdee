/** A program's needs as conditions, so that a reproducer exits with 0 on a GL that it does not apply to. */
import type { Command } from '../../reference/api/commands.js';
import {
  FEATURE_ORIGINS,
  featuresOf,
  versionOf,
  type Feature,
  type Profile,
} from '../../reference/api/features.js';
import type { Needs } from '../spec/capabilities.js';

export function isAlwaysThere(feature: Feature, es: boolean): boolean {
  return featuresOf(versionOf(es ? 'gles1.1' : 'gl1.1'), []).has(feature);
}

export function offers(feature: Feature, es: boolean): string {
  if (isAlwaysThere(feature, es)) return '1';
  const { since, extensions = [] } = FEATURE_ORIGINS[feature];
  const ways = [
    ...(since && !es ? [`gl_version() >= ${since}`] : []),
    ...extensions.map((name) => `has_extension("${name}")`),
  ];
  return ways.join(' || ') || '0';
}

/** A command's two names, and whether the version promises the first. Loaders hand out a stub for any name. */
export function spellingsOf({ name, alias, feature }: Command, es: boolean): string {
  const { since } = FEATURE_ORIGINS[feature];
  return alias && since && !es
    ? `"${name}", "${alias}", gl_version() >= ${since}`
    : `"${name}", "${name}", 1`;
}

/** Statements that end the program unless each need is met. A chosen profile meets its own, whatever GL claims. */
export function requirements(needs: Needs, es: boolean, profile?: Profile): string[] {
  const { features, absent = [], units = 1, versions: [from, below] = [0, Infinity] } = needs;
  const promised = profile && featuresOf(versionOf(profile), []);
  const conditions = [
    [needs.es && !es ? '0' : '1', 'OpenGL ES'],
    ...features.map((feature) => [promised?.has(feature) ? '1' : offers(feature, es), feature]),
    ...absent.map((feature) => [`!(${offers(feature, es)})`, `a GL without ${feature}`]),
    [from > 11 ? `gl_version() >= ${from}` : '1', `version ${from / 10} or later`],
    [below < 100 ? `gl_version() < ${below}` : '1', `a version before ${below / 10}`],
    [units > 1 ? `texture_units() >= ${units}` : '1', `${units} texture units`],
  ];
  return conditions
    .filter(([condition]) => condition !== '1' && condition !== '!(0)')
    .map(([condition, what]) => `applies_only_if(${condition}, "${what}");`);
}
