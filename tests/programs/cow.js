// A correct solution.
const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\r?\n/);
const [w, h] = size.split(" ").map(Number);
const map = rows.map((row) => [...row]);
const start = rows.findIndex((row) => row.includes("K"));
const queue = [[rows[start].indexOf("K"), start, 0]];
for (const [x, y, jumps] of queue) {
  for (const dx of [-2, -1, 1, 2]) {
    for (const dy of [-2 / dx, 2 / dx]) {
      const [toX, toY] = [x + dx, y + dy];
      if (toX < 0 || toX >= w || toY < 0 || toY >= h) continue;
      if (map[toY][toX] === "H") console.log(jumps + 1);
      if (map[toY][toX] === ".") queue.push([toX, toY, jumps + 1]);
      map[toY][toX] = "*";
    }
  }
}
