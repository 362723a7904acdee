/** The name spaces of textures and buffer objects, which work alike. */
import { readValues, writeValues, type Values } from '../api/pointers.js';
import { checkValue } from './errors.js';

export function generateNames(objects: Map<number, unknown>, count: number, out: Values): void {
  checkValue(count >= 0);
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
