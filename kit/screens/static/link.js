// anywidget takes one module, and a notebook's page can't fetch our others. So each gets an address of its own.

/** @param {Record<string, string>} sources By file name, each after those that it imports. The last is the entry. */
export async function link(sources) {
  /** @type {Map<string, string>} */
  const addresses = new Map();
  for (let [name, source] of Object.entries(sources)) {
    for (const [other, address] of addresses) source = source.replaceAll(`"./${other}"`, `"${address}"`);
    addresses.set(name, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  }
  const modules = await Promise.all([...addresses.values()].map((address) => import(address)));
  for (const address of addresses.values()) URL.revokeObjectURL(address);
  return modules.at(-1).default;
}
