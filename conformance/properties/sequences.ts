/** The arbitrary behind the stateful property. It shrinks by dropping moves before simplifying any, which takes far fewer runs of a slow target. */
import * as fc from 'fast-check';
import type { Choices } from './actions/action.js';

const MOST_MOVES = 40;

export interface Sequence {
  /** The first element of every array. */
  base: number;
  moves: [action: string, choices: Choices][];
}

/** What an elaborate move may come down to. None of these is ever replaced by another, so shrinking ends. */
const PLAIN_MOVES: Sequence['moves'] = [
  ['switch', [0, 0, 0, 0]],
  ['pointer', [0, 0, 0, 0]],
  ['pointer', [0, 0, 0, 1]],
];

function* simpler({ base, moves }: Sequence): Generator<Sequence> {
  for (let length = Math.ceil(moves.length / 2); length >= 1; length >>= 1) {
    for (let at = 0; at < moves.length; at += length) yield { base, moves: moves.toSpliced(at, length) };
  }
  for (const lower of [0, 1]) if (lower < base) yield { base: lower, moves };
  for (const [n, [action, choices]] of moves.entries()) {
    if (action !== 'draw') yield { base, moves: moves.with(n, ['draw', choices]) };
    if (action !== 'draw' && !PLAIN_MOVES.some(([plain]) => plain === action))
      for (const plain of PLAIN_MOVES) yield { base, moves: moves.with(n, plain) };
    for (const [place, choice] of choices.entries()) {
      for (let lower = 0; lower < Math.min(choice, 3); lower++)
        yield { base, moves: moves.with(n, [action, choices.with(place, lower) as Choices]) };
    }
  }
}

export class Sequences extends fc.Arbitrary<Sequence> {
  private readonly source: fc.Arbitrary<Sequence>;

  /** `actions` names each as often as it should be chosen. */
  constructor(actions: string[], bases: number[]) {
    super();
    const choice = fc.nat(119);
    const move = fc.tuple(fc.constantFrom(...actions), fc.tuple(choice, choice, choice, choice));
    const kinds = [...new Set(actions)];
    // Half of the kinds are left out of each program, so that the rest meet each other often.
    const parts = {
      moves: fc.array(move, { maxLength: MOST_MOVES, size: 'max' }),
      last: move,
      base: fc.constantFrom(...bases),
      swarm: fc.integer(),
    };
    this.source = fc.record(parts).map(({ moves, last, base, swarm }) => ({
      base,
      moves: [
        ...moves.filter(([action]) => action === 'draw' || (swarm >> kinds.indexOf(action)) & 1),
        ['draw', last[1]],
      ],
    }));
  }

  generate(random: fc.Random): fc.Value<Sequence> {
    return this.source.generate(random, undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Sequence {
    return false;
  }

  shrink(value: Sequence): fc.Stream<fc.Value<Sequence>> {
    return fc.stream(simpler(value)).map((each) => new fc.Value(each, undefined));
  }
}
