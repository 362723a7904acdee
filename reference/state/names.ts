/** The name spaces of textures and buffer objects, which work alike. */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { readValues, writeValues, type Values } from '../api/pointers.js';
import { check, checkValue } from './errors.js';

export function checkNameCount(count: number): void {
  checkValue(count >= 0);
  check(count <= LIMITS.namesAtOnce, GL.OUT_OF_MEMORY);
}

export function generateNames(objects: Map<number, unknown>, count: number, out: Values): void {
  checkNameCount(count);
  const names: number[] = [];
  for (let name = objects.size + 1; names.length < count; name++) {
    if (!objects.has(name)) names.push(name);
  }
  writeValues(out, 'uint', names);
  for (const name of names) objects.set(name, null);
}

/** Frees the names, and returns the objects that they had. Unused names and zero are ignored. */
export function deleteNames<T>(objects: Map<number, T | null>, count: number, names: Values): T[] {
  checkValue(count >= 0);
  return readValues(names, 'uint', count).flatMap((name) => {
    const object = objects.get(name);
    objects.delete(name);
    return object ? [object] : [];
  });
}
