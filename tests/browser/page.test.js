// The pages of positions, with a small fixed library.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, beside, folder, open as openAny } from "./browser.js";

const FORK = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";
const BLACK_FORK = "4k3/7p/8/8/3n4/8/7P/R3K3 b - - 0 1";
const TWO_DEFENCES = "3r2k1/5ppp/8/3b4/8/1B6/5PPP/4R1K1 w - - 0 1";
const MATE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
const MARKUP = "<img src=x onerror=document.title=1></h2><script>document.title=2</script>&amp;";

const SMALL = ["--no-library", "--load", beside("../suite/language/small.lisp")];
const open = (name, args, device) => openAny(name, [...args, ...SMALL], device);

/**
 * The column and row in which a man is drawn.
 * @param {import("playwright-core").Page} page
 * @param {string} man
 */
async function cell(page, man) {
  const shape = page.locator(`article .men use[href="#${man}"]`).first();
  return [Number(await shape.getAttribute("x")) / 40, Number(await shape.getAttribute("y")) / 40];
}

/** A list of positions, one of them unreadable and one with markup for an id. */
function positions() {
  const file = join(folder, "positions.epd");
  const mate = MATE.replace(" 0 1", ` id "${MARKUP}";`);
  writeFileSync(file, [FORK, mate, "8/8/8/8/8/8/8/8 w - -", BLACK_FORK, ""].join("\n"));
  return file;
}

test("the board follows the move that is clicked", async () => {
  const { page, finish } = await open("fork.html", ["explain", FORK]);
  assert.equal(await page.locator(".arrows path").count(), 3);
  await page.getByRole("button", { name: "2. Nxa8" }).click();
  assert.deepEqual(await cell(page, "wN"), [0, 0]);
  assert.equal(await page.locator('.men use[href="#bR"], .arrows path').count(), 0);
  await finish("clicked.png");
  await page.getByRole("button", { name: "Start" }).click();
  assert.deepEqual(await cell(page, "wN"), [3, 3]);
  assert.equal(await page.locator(".arrows path").count(), 3);
});

test("the keyboard alone walks the tree, on a board seen from Black's side", async () => {
  const { page, finish } = await open("black.html", ["explain", BLACK_FORK]);
  assert.deepEqual(await cell(page, "bN"), [4, 3]);
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual(await cell(page, "bN"), [7, 0]);
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus[aria-current]").textContent(), "1... Nc2+");
  assert.deepEqual(await cell(page, "bN"), [5, 1]);
  await finish("keyboard.png");
});

test("up and down change the defence", async () => {
  const { page } = await open("two.html", ["explain", TWO_DEFENCES, "--load", beside("../../productions")]);
  const defences = await page.locator('button[data-parent="1"]').allTextContents();
  await page.locator('button[data-parent="1"]').first().click();
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.locator("[aria-current]").textContent(), defences[1]);
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.locator("[aria-current]").textContent(), defences[0]);
});

test("many positions are filtered by theme, and users' text stays text", async () => {
  const { page, finish } = await open("many.html", ["annotate", positions()]);
  assert.equal(await page.locator("article:visible").count(), 4);
  assert.equal(await page.locator("h2").nth(1).textContent(), MARKUP);
  assert.equal(await page.title(), "Zwischen");
  await page.getByLabel("Theme").selectOption("knightFork");
  assert.deepEqual(await page.locator("article:visible h2").allTextContents(), ["1", "4"]);
  assert.equal(await page.locator("output").textContent(), "2 of 4 shown");
  await finish("filtered.png");
});

test("a search fits a phone and answers to touch", async () => {
  const { page, finish } = await open("found.html", ["search", positions(), "--theme", "knightFork"], PHONE);
  await page.getByRole("button", { name: "1. Nc7+" }).tap();
  assert.deepEqual(await cell(page, "wN"), [2, 1]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await finish("phone.png");
});

test("the picture is well-formed SVG", async () => {
  const { page, finish } = await open("fork.svg", ["explain", FORK]);
  assert.equal(await page.locator("parsererror").count(), 0);
  assert.equal(await page.locator(".men use").count(), 6);
  await finish("picture.png");
});
