/** A set of cases, by their numbers, as bits. Finding a condition takes many thousands of intersections. */

function bitsIn(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class CaseSet {
  private constructor(private readonly words: Int32Array) {}

  static empty(capacity: number): CaseSet {
    return new CaseSet(new Int32Array(Math.ceil(capacity / 32)));
  }

  get size(): number {
    return this.countShared(this);
  }

  add(member: number): void {
    this.words[member >> 5] |= 1 << member;
  }

  has(member: number): boolean {
    return (this.words[member >> 5] & (1 << member)) !== 0;
  }

  and({ words }: CaseSet): CaseSet {
    const result = this.words.slice();
    for (let i = 0; i < result.length; i++) result[i] &= words[i];
    return new CaseSet(result);
  }

  or({ words }: CaseSet): CaseSet {
    return new CaseSet(this.words.map((word, i) => word | words[i]));
  }

  without({ words }: CaseSet): CaseSet {
    return new CaseSet(this.words.map((word, i) => word & ~words[i]));
  }

  countShared({ words }: CaseSet): number {
    let count = 0;
    for (let i = 0; i < words.length; i++) count += bitsIn(this.words[i] & words[i]);
    return count;
  }

  members(): number[] {
    const members: number[] = [];
    this.words.forEach((word, i) => {
      for (let bit = 0; word !== 0 && bit < 32; bit++) if (word & (1 << bit)) members.push(32 * i + bit);
    });
    return members;
  }
}
