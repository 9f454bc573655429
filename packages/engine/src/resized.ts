/** A longer copy of a typed array, with zeros after its values. */
export function resized<T extends Int32Array | Float64Array | Uint8Array>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}
