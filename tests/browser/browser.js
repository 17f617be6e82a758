// Opens what Zwischen writes in a real browser. ZWISCHEN names the binary and CHROMIUM the browser.
// SCREENSHOTS names a folder for pictures of the pages.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** @param {string} path */
export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const binary = process.env.ZWISCHEN ?? beside("../../target/debug/zwischen");
export const folder = mkdtempSync(join(tmpdir(), "zwischen-"));
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * Runs Zwischen, and opens what it wrote with no network.
 * @param {string} name
 * @param {string[]} args
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export async function open(name, args, device = {}) {
  const file = join(folder, name);
  const ran = spawnSync(binary, [...args, "-o", file]);
  assert.ok(ran.status === 0 || ran.status === 1, `${ran.error ?? ran.stderr}`);
  const page = await (await browser.newContext({ offline: true, ...device })).newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  /** @param {string} picture */
  const finish = async (picture) => {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, picture) });
    assert.deepEqual(faults, []);
  };
  return { page, finish };
}
