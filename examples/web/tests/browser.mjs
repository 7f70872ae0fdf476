// Starts the documented server and a headless Chromium, and ends both after the tests.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let server;
let address;
let browser;

before(async () => {
  server = spawn(fileURLToPath(new URL("../serve", import.meta.url)), ["0"], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    address = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (address) break;
  }
  assert(address, "the server did not start; run ./serve to see why");
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    // Playwright turns off the cache that keeps a page alive for the Back button.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/** Opens the page with empty storage. The test fails if the page throws or logs an error. */
export async function open(test, device) {
  const context = await browser.newContext(device);
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await context.clock.install();
  return openTab(context);
}

/** Opens the page in a tab that shares its storage and its clock with the others of `context`. */
export async function openTab(context) {
  const page = await context.newPage();
  await page.goto(address);
  await started(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

function started(page) {
  return page.locator("td[aria-label]").first().waitFor();
}
