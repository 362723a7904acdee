/** The features and entry points that a version and its extensions bring, worked out once for all contexts. */
import { COMMANDS, type Command } from './commands.js';
import { FEATURE_ORIGINS, featuresOf, versionOf, type Feature, type Profile } from './features.js';

export interface Offer {
  features: ReadonlySet<Feature>;
  names: [name: string, command: Command][];
}

const OFFERS = new Map<string, Offer>();

/** A command that only an extension brings has only that name. */
export function offerOf(profile: Profile, extensions: readonly string[]): Offer {
  const key = [profile, ...extensions].join(' ');
  if (!OFFERS.has(key)) {
    const features = featuresOf(versionOf(profile), extensions);
    const core = featuresOf(versionOf(profile), []);
    const names: Offer['names'] = [];
    for (const command of COMMANDS.values()) {
      const { name, alias, feature } = command;
      if ((alias ? core : features).has(feature)) names.push([name, command]);
      if (alias && FEATURE_ORIGINS[feature].extensions?.some((each) => extensions.includes(each)))
        names.push([alias, command]);
    }
    OFFERS.set(key, { features, names });
  }
  return OFFERS.get(key)!;
}
