import { defineConfig } from 'vitest/config'

// `*.test.ts` files belong to `claude plugin test`.
export default defineConfig({ test: { include: ['test/**/*.spec.ts'], testTimeout: 120_000 } })
