// French plurals and elision.

/** @type {(n: number, one: string, many?: string) => string} */
export const count = (n, one, many = `${one}s`) => `${n} ${n < 2 ? one : many}`;

/** @type {(name: string) => string} */
export const de = (name) => (/^[aeiou]/i.test(name.normalize('NFD')) ? `d’${name}` : `de ${name}`);
