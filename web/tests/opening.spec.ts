import { expect } from "@playwright/test";
import { knightpath, map, sample, test } from "./support";

const SMALL = map("K.*", "..H");

test("a map can be opened, pasted, dropped or typed, however it was saved", async ({ board, page }) => {
  await board.give(Buffer.from(`\ufeff${SMALL.replaceAll("\n", "\r\n")}`, "utf16le"));
  await board.is(SMALL);

  await page.evaluate(() => navigator.clipboard.writeText("k\t#\t.\n.\t.\th"));
  await board.canvas.press("Control+v");
  await board.is(map("K*.", "..H"));

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "map.txt"));
    return data;
  }, sample);
  await board.canvas.dispatchEvent("drop", { dataTransfer });
  await board.is(sample);

  await page.getByText("Type it").click();
  await page.getByLabel("The map's text").fill("S-x\n--E");
  await board.enter("Its cells, if they are not . * K H", "open=-,blocked=x,start=S,goal=E");
  await board.press("Read the text");
  await board.is(SMALL);
});

test("a refusal is the reader's own, marks its place, stays text and loses nothing", async ({ board }) => {
  const text = "9 2\nK........\n..<b>b</b>H";
  await board.give(text);
  const [, message] = knightpath(["solve"], text).err.match(/standard input: (.*)/);
  await expect(board.alert).toContainText(message, { ignoreCase: true });
  await expect(board.alert.locator("pre")).toHaveText("..<b>b</b>H");
  await expect(board.alert.locator("mark")).toHaveText("<");
  await expect(board.alert.locator("b")).toHaveCount(0);
  await board.is(sample);
});

test("other characters are guessed, but used only on request", async ({ board }) => {
  await board.give("K0100\n0000H\n00000\n");
  await expect(board.alert).toContainText("open=0,blocked=1");
  await board.is(sample);
  await board.press("Use the guess");
  await board.is(map("K.*..", "....H", "....."));
});

test("characters belong to their own map, and correcting them reads it again", async ({ board, page }) => {
  await board.give("K0100\n0000H\n00000\n");
  await board.press("Use the guess");
  await board.enter("This map's characters", "open=1,blocked=0");
  await board.is(map("K*.**", "****H", "*****"));
  await board.enter("This map's characters", "open");
  await expect(board.alert).toContainText("is not ROLE=CHARACTERS");
  await expect(page.getByLabel("This map's characters")).toHaveValue("open");

  await board.open(sample);
  await expect(page.locator(".notice")).toHaveCount(0);
  await board.give("K0100\n0000H\n00000\n");
  await board.press("Dismiss");
  await page.getByText("Type it").click();
  await board.enter("Its cells, if they are not . * K H", "open=0,blocked=1");
  await board.is(sample);
});

test("ends are chosen for the piece on the board", async ({ board, page }) => {
  const text = `type octile\nheight 6\nwidth 9\nmap\n${".........\n".repeat(6)}`;
  for (const piece of ["camel", "shogi-knight"]) {
    await board.open(sample);
    await board.pick("Piece", piece);
    await board.give(text);
    await expect(page.getByRole("note")).toContainText("marks no start");
    await board.settled();
    await expect(board.status).toHaveText(/\d jumps/);
  }
});

test("a Moving AI map gets ends that have a route, and says so", async ({ board, page }) => {
  await board.give("type octile\nheight 4\nwidth 6\nmap\n.@@...\n@@@...\n@@@...\nTTT..@\n");
  await expect(page.getByRole("note")).toContainText("marks no start");
  await board.settled();
  const text = await board.text();
  expect(text.replace(/[KH]/g, ".")).toBe(map(".**...", "***...", "***...", "***..*"));
  await expect(board.status).toHaveText(`${knightpath(["solve"], text).out.trim()} jumps`);
});

test("each of several maps can be shown, with the reader's warnings", async ({ board, page }) => {
  await board.give(`My maps\n${SMALL}${sample}`);
  await expect(page.getByRole("note")).toContainText("skipped a title");
  await board.is(SMALL);
  await board.press("Next map");
  await board.is(sample);
});

test("a map or a file past its limit is refused", async ({ board, page }) => {
  await board.give(map(`K${".".repeat(4095)}H`));
  await expect(board.alert).toContainText("4097 x 1, and the page's limit is 4096 a side");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array((64 << 20) + 1)], "map.txt"));
    return data;
  });
  await board.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(board.alert).toContainText("limit of 64 MiB");
  await board.is(sample);
});
