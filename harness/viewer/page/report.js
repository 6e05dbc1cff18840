// The report's index page: the pass count, and one row for each scenario that did not pass or that changed.

import { createElement, formatInteger, getElement, readPageData } from "./dom.js";

/** @typedef {ReportData["results"][number]} ScenarioResult */

/** The marks of a run with a baseline, in the order of their rows. */
const baselineMarks = ["worse", "new", "better", "known", ""];

/** @param {ScenarioResult} result */
function getBaselineMark({ trend, grade }) {
  if (trend === "same") return grade === "expected" ? "known" : "";
  return trend ?? "";
}

/**
 * Returns `results` with those that fail the run first, and the known failures last.
 * @param {ScenarioResult[]} results
 */
function sortResults(results) {
  const getRank = (/** @type {ScenarioResult} */ result) => {
    const isAccepted = ["passed", "skipped", "expected"].includes(result.grade);
    return Number(isAccepted) * baselineMarks.length + baselineMarks.indexOf(getBaselineMark(result));
  };
  return results.toSorted((a, b) => getRank(a) - getRank(b));
}

/** @param {ScenarioResult} result */
function makeResultRow(result) {
  const { name, grade, page, progress, summary, output } = result;
  const mark = getBaselineMark(result);
  const badge = mark && Object.assign(createElement("b", mark), { className: `mark ${mark}` });
  const link = page ? Object.assign(createElement("a", name), { href: page }) : name;
  const progressBar =
    progress &&
    Object.assign(createElement("progress"), { max: Math.max(1, progress[1]), value: progress[0] });
  const outputDetails =
    output &&
    createElement("details", createElement("summary", "What it printed"), createElement("pre", output));
  const cells = [
    createElement("span", badge, link),
    progressBar ?? "",
    progress?.map(formatInteger).join(" of ") ?? "",
    createElement("div", `${grade}: ${summary}`, outputDetails),
  ];
  return createElement("tr", ...cells.map((cell) => createElement("td", cell)));
}

/** @param {ReportData} report */
function renderReport({ outcome, summary, scenarios, passed, leftOut, baseline, results }) {
  getElement("baseline").textContent = baseline;
  getElement("expected-note").hidden = !results.some(({ grade, page }) => grade === "expected" && !page);
  getElement("summary").textContent = `The run ${outcome}. ${summary}`;
  getElement("title").textContent = `${formatInteger(passed)} of ${formatInteger(scenarios)} scenarios pass`;
  Object.assign(getElement("passed"), { max: Math.max(1, scenarios), value: passed });
  getElement("exclusions").textContent = leftOut;
  getElement("table").hidden = results.length === 0;
  for (const result of sortResults(results)) getElement("failures").append(makeResultRow(result));
}

/**
 * A failure page is written before the next failure is known, so it links to this index with `#after=PAGE`.
 * @param {ReportData} report
 */
function redirectToNextFailure({ results }) {
  const pages = sortResults(results).flatMap(({ page }) => page ?? []);
  const previousIndex = pages.indexOf(new URLSearchParams(location.hash.slice(1)).get("after") ?? "");
  if (previousIndex < 0) return;
  if (previousIndex + 1 < pages.length) location.replace(pages[previousIndex + 1]);
  else getElement("title").after(createElement("p", "That was the last failure that has a page."));
}

const reportData = readPageData();
renderReport(reportData);
redirectToNextFailure(reportData);
