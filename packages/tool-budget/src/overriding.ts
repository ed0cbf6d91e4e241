/**
 * The same object, with some members replaced. Frameworks tell models apart by their class and their
 * fields, so a wrapper has to keep both.
 */
export function overriding<Target extends object>(target: Target, members: object): Target {
  return new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(members, key)) return Reflect.get(members, key);
      const member = Reflect.get(target, key);
      // A method may use private fields, which a proxy does not have.
      return typeof member === 'function' && key !== 'constructor' ? member.bind(target) : member;
    },
  });
}
