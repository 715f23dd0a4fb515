/** The plain queue search that the page teaches. The answers elsewhere come from the engine. */

/** All that the search did. A *place* counts the squares in the order that they joined the queue. */
export interface Trace {
  /** The square at each place. */
  squares: Uint32Array;
  /** For each place, the place from which it was reached; -1 for the start. */
  parents: Int32Array;
  /** The first place of each level, and the end of the last level that was begun. */
  levels: number[];
  /** How many squares left the queue. The last is the goal, if that was found. */
  taken: number;
  isFound: boolean;
}

/** A jump adds its stride to a square, and is allowed if its bit is set in that square's `legal`. */
export function traceQueue(start: number, goal: number, strides: Int32Array, legal: Uint8Array): Trace {
  const area = legal.length;
  const squares = new Uint32Array(area);
  const parents = new Int32Array(area);
  const isSeen = new Uint8Array(area);
  const levels = [0];
  let added = 0;
  let taken = 0;
  let isFound = false;

  const add = (square: number, parent: number): void => {
    isSeen[square] = 1;
    squares[added] = square;
    parents[added++] = parent;
  };
  add(start, -1);
  while (taken < added && !isFound) {
    if (taken === levels.at(-1)) levels.push(added);
    const square = squares[taken++];
    isFound = square === goal;
    for (let jump = 0; jump < strides.length && !isFound; jump++) {
      const next = square + strides[jump];
      if (legal[square] & (1 << jump) && !isSeen[next]) add(next, taken - 1);
    }
  }
  return { squares: squares.slice(0, added), parents: parents.slice(0, added), levels, taken, isFound };
}
