packages:
  - packages/libs/*
  - packages/mods/*
  - apps/*
  - tooling/*

allowBuilds:
  '@anthropic-ai/claude-code': true
  cpu-features: false
  esbuild: true
  node: true
  ssh2: false

catalog:
  '@anthropic-ai/claude-code': 2.1.358

# The root's own tools. In its package.json, `npx GIT_URL` would have npm install them all.
packageExtensions:
  modyard-workspace:
    dependencies:
      '@anthropic-ai/claude-code': 'catalog:'
      '@changesets/cli': '3.2.0'
      '@types/node': '24.19.3'
      '@typescript/native': 'npm:typescript@7.1.2'
      'fast-check': '5.0.1'
      'node': '24.20.0'
      'oxfmt': '0.84.0'
      'oxlint': '1.100.0'
      'oxlint-tsgolint': '7.1.2000'
      'turbo': '2.11.18'
      'typescript': 'npm:@typescript/typescript6@6.0.2'
      'vitest': '5.1.2'
