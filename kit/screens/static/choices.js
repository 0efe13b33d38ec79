// Small things that a device remembers, such as that it is muted. Where storage is refused, it forgets them.

import { attempt, ownName } from "./device.js";

/** @param {string} name */
export const recall = (name) => attempt(() => localStorage.getItem(ownName(`marketmath/${name}`))) ?? "";

/** @type {(name: string, value: string) => void} */
export const remember = (name, value) => attempt(() => localStorage.setItem(ownName(`marketmath/${name}`), value));
