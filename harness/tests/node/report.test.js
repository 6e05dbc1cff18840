// Tests the pages of `verify --report`.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { getText, openPage } from "./browser.js";
import { getTemporaryPath, projectRoot, runPlumbline } from "./support.js";
import { browser, markup, swimGoldenPath, writeEditedSwimTrace } from "./viewer_support.js";

/** Creates a project in which each of `names` is the swim scenario, and returns its directory. */
function makeSwimProject(directoryName, names) {
  for (const name of names) {
    for (const directory of ["scenarios", "golden"])
      cpSync(
        join(projectRoot, directory, "water/swim.json"),
        getTemporaryPath(directoryName, directory, `${name}.json`),
      );
  }
  mkdirSync(getTemporaryPath(directoryName, "out"));
  return getTemporaryPath(directoryName);
}

test("a report lists each failure, and links the failures that have a page", async (context) => {
  const getProjectPath = (...names) => getTemporaryPath("project", ...names);
  for (const directory of ["scenarios", "golden"]) mkdirSync(getProjectPath(directory), { recursive: true });
  for (const name of ["passing", `${markup}#`, "unrecorded"]) {
    cpSync(join(projectRoot, "scenarios/water/swim.json"), getProjectPath("scenarios", `${name}.json`));
  }
  cpSync(join(projectRoot, swimGoldenPath), getProjectPath("golden/passing.json"));
  cpSync(
    writeEditedSwimTrace("slow.json", (_, player) => (player.yVel = 5.25)),
    getProjectPath("golden", `${markup}#.json`),
  );
  assert.equal(runPlumbline(["verify", "--report", "report"], getProjectPath()).status, 2);

  const page = await openPage(browser, context, getProjectPath("report/index.html"));
  assert.equal(await getText(page, "#title"), "1 of 3 scenarios pass");
  assert.match(await getText(page, "#summary"), /^The run failed\. 1 of 3 scenarios/);
  assert.match(await getText(page, "#failures"), /57 of 240.*unrecorded/);
  assert.equal(await getText(page, "#failures a"), `${markup}#`);
  await page.locator("#failures a").click();
  await page.getByText("oPlayer1.yVel is 5.25 in A, 5.5 in B").waitFor();
  await page.getByRole("link", { name: "Next failure" }).click();
  await page.getByText("That was the last failure").waitFor();

  await page.setViewportSize({ width: 360, height: 700 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a failure's page gives the index's reason for a port's fault", async (context) => {
  const directory = makeSwimProject("faults", ["crash", "missing", "timeout", "unreadable"]);
  writeFileSync(
    join(directory, "port.sh"),
    `case $1 in
    *crash*) kill -SEGV $$ ;;
    *timeout*) exec sleep 600 ;;
    *unreadable*) echo '{"format": "plumbline-trace/1", "start": [' > "$2" ;;
  esac`,
  );
  runPlumbline(
    ["verify", "--engine", "sh port.sh {scenario} {trace}", "--timeout", "2", "--report", "report"],
    directory,
  );
  const index = await openPage(browser, context, join(directory, "report/index.html"));
  const reasons = new Set();
  for (const name of ["crash", "missing", "timeout", "unreadable"]) {
    const page = await openPage(browser, context, join(directory, `report/${name}.html`));
    const reason = (await getText(page, "#comparison-result")).replace(/^(Start|Step 0)/, "");
    const row = await getText(index, `#failures tr:has(a:text-is("${name}"))`);
    assert.ok(row.includes(`: ${reason}`), `${row} lacks ${reason}`);
    reasons.add(reason);
  }
  assert.equal(reasons.size, 4);
});

test("the index marks each change from the baseline, and expected failures have pages only on request", async (context) => {
  // The step on which each trace differs, in the baseline and then in the report.
  const divergenceSteps = {
    fixed: [57, null],
    improved: [57, 90],
    known: [57, 57],
    regressed: [90, 57],
    same: [null, null],
  };
  const directory = makeSwimProject("baseline", Object.keys(divergenceSteps));
  const verifyRun = (runIndex, ...args) => {
    for (const [name, steps] of Object.entries(divergenceSteps)) {
      const edit = (trace) => steps[runIndex] && (trace.steps[steps[runIndex]].money = 1);
      cpSync(writeEditedSwimTrace("port.json", edit), join(directory, `out/${name}.json`));
    }
    return runPlumbline(["verify", "--traces", "out", "--baseline", "baseline.json", ...args], directory)
      .status;
  };
  assert.equal(verifyRun(0, "--update-baseline"), 0);
  assert.equal(verifyRun(1, "--report", "report"), 1);
  assert.deepEqual(readdirSync(join(directory, "report")), ["index.html", "regressed.html"]);

  const page = await openPage(browser, context, join(directory, "report/index.html"));
  assert.equal(await getText(page, "#failures .mark"), "worse better better known");
  assert.equal(
    await getText(page, "#failures td:first-child"),
    "worseregressed betterfixed betterimproved knownknown",
  );
  assert.match(await getText(page, "#baseline"), /2 better, 1 worse, 2 the same/);
  assert.ok(await page.getByText("--report-expected").isVisible());

  assert.equal(verifyRun(1, "--report", "report", "--report-expected"), 1);
  await page.reload();
  assert.equal(await getText(page, "#failures a"), "regressed improved known");
  assert.equal(verifyRun(1, "--report-expected"), 2);
});
