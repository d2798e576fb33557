import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { importFromBuild } from "./test/support/build.js";

export default defineConfig({
  plugins: [importFromBuild],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    server: { deps: { external: [/\/\.test-build-/] } },
    // In watch mode. Vitest cannot see which tests import a file of the build.
    forceRerunTriggers: ["**/src/**", "**/commands/**"],
    // The default leaves a core idle. One more than the cores fills the time that tests of cards spend waiting.
    maxWorkers: availableParallelism() + 1,
    // A worker keeps its modules from file to file. Loading and warming them again took longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // No test is timed: these only end a hang, so they leave room for a slow, busy machine.
    testTimeout: process.env.SLIDEWISE_FULL_TESTS === "1" ? 600_000 : 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
