import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const projectRoot = join(import.meta.dirname, "../../..");

const temporaryDirectory = mkdtempSync(join(tmpdir(), "plumbline-"));
process.on("exit", () => rmSync(temporaryDirectory, { recursive: true }));

/** Returns a path in a temporary directory that is removed when the test process exits. */
export const getTemporaryPath = (...names) => join(temporaryDirectory, ...names);

/** Runs the built program with `args` in `cwd`, adding `environment` to its environment variables. */
export function runPlumbline(args, cwd = projectRoot, environment = {}) {
  const program = process.env.PLUMBLINE ?? join(projectRoot, "build/bin/plumbline");
  const env = { ...process.env, GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined, ...environment };
  const result = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  if (result.error) throw result.error;
  return result;
}

export function readJson(path) {
  const bytes = readFileSync(path);
  return JSON.parse(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}
