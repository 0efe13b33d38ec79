// Unpacks a .gz file. Safari has DecompressionStream only from 16.4, so before that this follows RFC 1951 itself.

const LENGTHS_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const HEADER_BYTES = 10;
const END_OF_BLOCK = 256;

/**
 * A Huffman code: how many codes there are of each length, and the symbols in the order of their codes.
 * @param {number[]} lengths
 */
function codeOf(lengths) {
  const counts = Array.from({ length: 16 }, () => 0);
  for (const length of lengths) counts[length]++;
  const symbols = [...lengths.keys()].filter((it) => lengths[it]).sort((a, b) => lengths[a] - lengths[b] || a - b);
  return { counts, symbols };
}

class Inflater {
  /** In bits. */
  at = 8 * HEADER_BYTES;
  size = 0;

  /** @param {Uint8Array} packed A gzip file with no name or comment in its header. */
  constructor(packed) {
    this.packed = packed;
    this.out = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true));
  }

  bit() {
    if (this.at >= 8 * this.packed.length) throw new Error("A compressed file is cut off.");
    return (this.packed[this.at >> 3] >> (this.at++ & 7)) & 1;
  }

  /** @param {number} count */
  bits(count) {
    let value = 0;
    for (let place = 0; place < count; place++) value |= this.bit() << place;
    return value;
  }

  /** @param {ReturnType<typeof codeOf>} code */
  symbol({ counts, symbols }) {
    for (let length = 1, offset = 0, passed = 0; length < counts.length; length++) {
      offset = 2 * offset + this.bit();
      if (offset < counts[length]) return symbols[passed + offset];
      passed += counts[length];
      offset -= counts[length];
    }
    throw new Error("A compressed file is damaged.");
  }

  fixedCodes() {
    const lengths = Array.from({ length: 288 }, (_, it) => (it < 144 || it >= 280 ? 8 : it < 256 ? 9 : 7));
    return [codeOf(lengths), codeOf(Array.from({ length: 30 }, () => 5))];
  }

  givenCodes() {
    const [literals, distances, given] = [257 + this.bits(5), 1 + this.bits(5), 4 + this.bits(4)];
    const ofLengths = LENGTHS_ORDER.map(() => 0);
    for (const it of LENGTHS_ORDER.slice(0, given)) ofLengths[it] = this.bits(3);
    const code = codeOf(ofLengths);
    /** @type {number[]} */
    const lengths = [];
    while (lengths.length < literals + distances) {
      const it = this.symbol(code);
      const times = it < 16 ? 1 : it === 16 ? 3 + this.bits(2) : it === 17 ? 3 + this.bits(3) : 11 + this.bits(7);
      const length = it < 16 ? it : it === 16 ? lengths.at(-1) : 0;
      for (let time = 0; time < times; time++) lengths.push(length);
    }
    return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
  }

  /**
   * Lengths and distances come in groups of `group` symbols, each group with one more extra bit.
   * @param {number} symbol
   * @param {number} group
   */
  amount(symbol, group) {
    const extra = Math.floor(symbol / group) - 1;
    return extra < 1 ? symbol : ((group + (symbol % group)) << extra) + this.bits(extra);
  }

  /** @param {ReturnType<typeof codeOf>[]} codes */
  codedBlock([literals, distances]) {
    for (let it = this.symbol(literals); it !== END_OF_BLOCK; it = this.symbol(literals)) {
      if (it < END_OF_BLOCK) this.out[this.size++] = it;
      else {
        const end = this.size + (it === 285 ? 258 : 3 + this.amount(it - 257, 4));
        const distance = 1 + this.amount(this.symbol(distances), 2);
        for (; this.size < end; this.size++) this.out[this.size] = this.out[this.size - distance];
      }
    }
  }

  storedBlock() {
    this.at = (this.at + 7) & ~7;
    const length = this.bits(16);
    this.bits(16);
    for (let count = 0; count < length; count++) this.out[this.size++] = this.bits(8);
  }

  inflate() {
    for (let isLast = 0; !isLast;) {
      isLast = this.bit();
      const kind = this.bits(2);
      if (kind === 0) this.storedBlock();
      else this.codedBlock(kind === 1 ? this.fixedCodes() : this.givenCodes());
    }
    if (this.size !== this.out.length) throw new Error("A compressed file is damaged.");
    return this.out;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function gunzip(bytes) {
  // Some servers tell the browser to unpack a .gz file itself.
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const Unpacker = Reflect.get(globalThis, "DecompressionStream");
  if (!Unpacker) return new Inflater(bytes).inflate();
  return new Uint8Array(await new Response(new Response(bytes).body.pipeThrough(new Unpacker("gzip"))).arrayBuffer());
}
