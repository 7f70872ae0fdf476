// Prints the median time for a puzzle in two builds. They take turns, so that noise hits both alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";

const WARM_UP_ROUNDS = 5;
const [plainFolder, simdFolder, puzzles = 2000, rounds = 51] = process.argv.slice(2);

async function load(folder, hasSimd128) {
  const build = await import(pathToFileURL(`${folder}/timing.js`));
  build.initSync({ module: readFileSync(`${folder}/timing_bg.wasm`) });
  assert.equal(build.hasSimd128(), hasSimd128);
  return build;
}

function microsecondsEach(batch) {
  const start = performance.now();
  const solved = batch.solve();
  const elapsed = performance.now() - start;
  assert.equal(solved, Number(puzzles));
  return (elapsed * 1000) / solved;
}

function median(times) {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

const builds = [await load(plainFolder, false), await load(simdFolder, true)];
console.log(`node ${process.version}, ${cpus()[0].model}; ${puzzles} puzzles a tier, median of ${rounds} rounds\n`);
console.log("| tier | without `simd128` | with `simd128` | speed-up |\n|---|---|---|---|");
for (const tier of ["easy", "hard", "extreme"]) {
  const runs = builds.map(({ Batch }) => ({ batch: new Batch(tier, puzzles), times: [] }));
  for (let round = -WARM_UP_ROUNDS; round < rounds; round += 1) {
    for (const { batch, times } of round % 2 ? runs.toReversed() : runs) times.push(microsecondsEach(batch));
  }
  const [plain, simd] = runs.map(({ times }) => median(times.slice(WARM_UP_ROUNDS)));
  console.log(`| ${tier} | ${plain.toFixed(2)} µs | ${simd.toFixed(2)} µs | ${(plain / simd).toFixed(2)}× |`);
}
