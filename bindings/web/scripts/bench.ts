// The playground in Chromium against the command line: size, records and time on the same positions.
// Usage: ZWISCHEN=BINARY npm run bench FILE, with optimised builds and a FEN or EPD file.

import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";

import { inWorker, nativeRecords, openSite } from "../tests/harness.ts";

const ROUNDS = 3;

const sizes = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
console.log(`${(sizes.reduce((a, b) => a + b) / 1e6).toFixed(2)} MB with gzip`);

const lines = readFileSync(process.argv[2] ?? "../../examples/positions.epd", "utf8").split("\n");
const fens = nativeRecords(lines).map(({ fen }) => fen);
const site = await openSite();
const page = await site.visit();
await page.waitForFunction(() => !document.querySelector(".spinner"));
for (let round = 0; round < ROUNDS; round++) {
  const [, loading] = timed(() => nativeRecords(["k7/8/8/8/8/8/8/K7 w"]));
  const [expected, whole] = timed(() => nativeRecords(fens));
  const { records, ms } = await inWorker(
    page,
    fens.map((fen) => ({ fen })),
  );
  const same = records.filter((record, n) => isDeepStrictEqual(record, expected[n])).length;
  const ratio = (ms / (whole - loading)).toFixed(2);
  console.log(`${same} of ${fens.length} records are the same, in ${ratio} times the time`);
}
await site.close();

function timed<T>(work: () => T): [T, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}
