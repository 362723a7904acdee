/** What a target claims to be, and so which programs apply to it. */
import { COMMANDS } from '../../reference/api/commands.js';
import {
  FEATURE_ORIGINS,
  featuresOf,
  versionOf,
  type Feature,
  type Profile,
  type Version,
} from '../../reference/api/features.js';

/** What a target says of itself. */
export interface Identity {
  vendor: string;
  renderer: string;
  version: string;
  extensions: string[];
  units: number;
  /** The names that it exports, extension spellings included. */
  entryPoints: string[];
}

export interface Subset {
  profile?: Profile;
  without?: readonly Feature[];
}

export interface Capabilities {
  profile: Profile;
  /** From the version string, which may be later than any profile. */
  version: Version;
  /** What is tested. */
  features: ReadonlySet<Feature>;
  /** What the target claims, tested or not. */
  offered: ReadonlySet<Feature>;
  units: number;
  /** The exported name of each command that may be called. */
  bindings: Record<string, string>;
}

/** What a program asks of a target. */
export interface Needs {
  features: Feature[];
  /** Features that the target must not claim. */
  absent?: Feature[];
  units?: number;
  /** The version must be at least the first and below the second. */
  versions?: [from: number, below: number];
  es?: true;
}

/** A string that is no GL or ES 1 version, as many shims give, counts as the lowest profile. */
export function parseVersion(text: string): Version {
  if (/^OpenGL ES-C[ML] /.test(text)) return { es: true, number: 11 };
  const [, major = '1', minor = '1'] = /^(\d+)\.(\d)/.exec(text) ?? [];
  return { es: false, number: Math.max(10 * Number(major) + Number(minor), 11) };
}

export function capabilitiesOf(identity: Identity, { profile: chosen, without = [] }: Subset): Capabilities {
  const claimed = parseVersion(identity.version);
  const version = chosen && versionOf(chosen).es !== claimed.es ? versionOf(chosen) : claimed;
  const profile =
    chosen ?? (version.es ? 'gles1.1' : (`gl1.${Math.min(version.number, 15) - 10}` as Profile));

  const claimedFeatures = featuresOf(version, identity.extensions);
  // A chosen profile settles every feature that some profile includes. Extensions decide the rest.
  const beyondProfiles = (feature: Feature): boolean => (FEATURE_ORIGINS[feature].since ?? Infinity) > 15;
  const features = new Set(
    chosen
      ? [...featuresOf(versionOf(chosen), []), ...[...claimedFeatures].filter(beyondProfiles)]
      : claimedFeatures,
  );
  const offered = new Set([...claimedFeatures, ...features]);
  for (const feature of without) features.delete(feature);

  const core = featuresOf(version, []);
  const exported = new Set(identity.entryPoints);
  const bindings: Record<string, string> = {};
  for (const { name, alias = name, feature } of COMMANDS.values()) {
    // Loaders hand out a stub for any name, so try first the one that the version promises.
    const spelling = (core.has(feature) ? [name, alias] : [alias, name]).find((each) => exported.has(each));
    if (spelling && features.has(feature)) bindings[name] = spelling;
  }
  // The extension promises one unit, and the core two.
  const units = features.has('multitexture') ? Math.max(identity.units, core.has('multitexture') ? 2 : 1) : 1;
  return { profile, version, features, offered, units, bindings };
}

/** Why a program does not apply, or undefined if it does. */
export function unmetNeed(
  needs: Needs,
  { features, offered, units, version }: Capabilities,
): string | undefined {
  const lacking = needs.features.find((feature) => !features.has(feature));
  if (lacking) return `needs ${lacking}`;
  const present = needs.absent?.find((feature) => offered.has(feature));
  if (present) return `applies only without ${present}`;
  if ((needs.units ?? 1) > units) return `needs ${needs.units} texture units`;
  if (needs.es && !version.es) return 'applies only to OpenGL ES';
  const [from, below] = needs.versions ?? [0, Infinity];
  return version.number < from || version.number >= below
    ? `does not apply to version ${version.number / 10}`
    : undefined;
}
