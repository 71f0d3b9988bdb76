/** `derive`, run once for each object. */
export function memoize<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>()
  return key => {
    if (!values.has(key)) values.set(key, derive(key))
    return values.get(key) as Value
  }
}
