import { createRequire } from 'node:module';
import type Koffi from 'koffi';
import { messageOf } from '../../user-error.js';

let loaded: typeof Koffi | undefined;

/** Loaded on first use, so that those who test no native library do not need it. */
export function koffi(): typeof Koffi {
  try {
    return (loaded ??= createRequire(import.meta.url)('koffi') as typeof Koffi);
  } catch (error) {
    throw new Error(
      `native targets need the optional package koffi (npm install koffi): ${messageOf(error).split('\n')[0]}`,
      { cause: error },
    );
  }
}
