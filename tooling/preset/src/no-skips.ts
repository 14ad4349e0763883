import type { Reporter, TestModule } from 'vitest/node'

/** Where every system program is installed (MODYARD_NO_SKIPS), a skipped test fails the run. */
export default class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    // What only a lone mod does is skipped in a suite, and the same test may not be skipped alone.
    if (!process.env.MODYARD_NO_SKIPS || process.env.MODYARD_SUITE) return
    for (const test of modules.flatMap(module => [...module.children.allTests('skipped')])) {
      console.error(`Skipped, which this run does not allow: ${test.fullName}`)
      process.exitCode = 1
    }
  }
}
