/** Each problem's form, by its usual name. The engine lists the problems, and makes their examples. */

export const STATEMENTS: Record<string, { title: string; input: string; output: string } | undefined> = {
  cow: {
    title: "The Chivalrous Cow",
    input:
      "The columns and the rows, up to 150 each. Then the rows: `.` is open, `*` an obstacle, `K` the knight and `H` the hay.",
    output: "The fewest jumps.",
  },
  poj1915: {
    title: "Knight Moves",
    input:
      "The number of cases. For each: the side of an empty board (4 to 300), the start and the goal, each two numbers from 0.",
    output: "The fewest jumps, a line for each case.",
  },
  uva439: {
    title: "Knight Moves",
    input: "Lines of two chess squares, to the end of the input.",
    output: "A sentence for each line, as in the example.",
  },
  nakanj: {
    title: "Minimum Knight moves",
    input: "The number of cases (up to 4096), then lines of two chess squares.",
    output: "The fewest jumps, a line for each case.",
  },
  p1443: {
    title: "The Horse's Traversal",
    input:
      "The rows and the columns of an empty board (up to 400 each), then the start's row and column, from 1.",
    output: "The jumps to every square, or -1.",
  },
  knightjump: {
    title: "Knight Jump",
    input:
      "The side (up to 100), then the rows: `.` is open, `#` an obstacle and `K` the knight. The goal is the top left square.",
    output: "The fewest jumps, or -1.",
  },
  "cses-grid": {
    title: "Knight Moves Grid",
    input: "The side of an empty board (4 to 1000).",
    output: "The jumps from every square to the top left.",
  },
  "cses-queries": {
    title: "Knight Moves Queries",
    input:
      "The number of squares (up to 100,000), then X and Y for each, from 1 to a billion. The board has a corner at 1,1 and no far edges.",
    output: "The jumps to 1,1, a line for each square.",
  },
  lilypad: {
    title: "Bronze Lilypad Pond",
    input:
      "The rows, the columns and the leap A B, up to 30 each. Then the rows: 0 is water, 1 a pad, 2 a rock, 3 the start and 4 the goal.",
    output: "The fewest jumps.",
  },
  boj16948: {
    title: "Death Knight",
    input:
      "The side of an empty board (5 to 200), then the start's row and column and the goal's, from 0. The piece goes two rows and one column, or two columns and no rows.",
    output: "The fewest jumps, or -1.",
  },
};
