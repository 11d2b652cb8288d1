/** A class attribute: the first name, and each of the others that is switched on. */
export function classes(name: string, switches: Record<string, unknown>): string {
  return [name, ...Object.keys(switches).filter((other) => switches[other])].join(" ");
}
