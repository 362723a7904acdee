/** Settings that each make one point. */
import type { Texts } from './settings.js';

export const PRESETS: Record<string, Texts> = {
  'Packed floats': {},
  'Padded shorts': { type: 'short', stride: '12', offset: '4' },
  'Overlapping elements': { size: '3', stride: '8' },
  'Stride in floats, by mistake': { data: 'float-pairs', stride: '2' },
  'Reading past the end': { data: 'float-pairs', stride: '12' },
  'Negative stride': { stride: '-8' },
  'Starting at element 2': { first: '2', count: '4' },
  Indexed: { call: 'elements', mode: 'TRIANGLES', indices: '2 1 0 2 5 4' },
  'Trapezium without q': { shape: 'trapezium' },
  'Trapezium with q': { shape: 'trapezium', size: '4', q: '2' },
  'Matrix moves s': { matrix: '1 0 0 0.75\n0 1 0 0\n0 0 1 0\n0 0 0 1' },
  'Matrix adds r to s': { size: '3', matrix: '1 0 0.5 0\n0 1 0 0\n0 0 1 0\n0 0 0 1' },
  'Generated t': { texgen: 't' },
  'Array off': { array: 'disabled' },
};
