/**
 * Copies one of Java's objects with all that it reaches, which Java could only do with a method in every class.
 *
 * @param {object} root
 * @param {...object} samples one of each class whose objects never change, and so are shared
 */
export function copy(root, ...samples) {
  const shared = new Set(samples.map((sample) => sample.constructor));
  const twins = new Map();
  /** @type {(value: any) => any} */
  const visit = (value) => {
    if (typeof value !== 'object' || value === null || shared.has(value.constructor)) {
      return value;
    }
    let twin = twins.get(value);
    if (!twin) {
      twin = value.slice ? value.slice() : new value.constructor();
      twins.set(value, twin);
      if (Array.isArray(value)) {
        value.forEach((item, index) => (twin[index] = visit(item)));
      } else if (!value.slice) {
        for (const key in value) {
          twin[key] = visit(value[key]);
        }
      }
      if (value.data === value) {
        // The bundler's arrays refer to themselves.
        twin.data = twin;
      }
    }
    return twin;
  };
  return visit(root);
}
