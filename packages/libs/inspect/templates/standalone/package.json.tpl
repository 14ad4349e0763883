{
  "name": "{{name}}",
  "version": "0.1.0",
  "description": "Counts the files that Claude has edited",
  "keywords": ["claude-code", "mod"],
  "author": {{author}},
  "files": [".claude-plugin/plugin.json", "hooks", "src", "skills", "FOOTPRINT"],
  "type": "module",
  "scripts": {
    "build": "modyard-build --typecheck",
    "watch": "modyard-build --typecheck --watch",
    "pin": "modyard-build --typecheck --pin",
    "test": "modyard-build --typecheck && vitest run"
  },
  "dependencies": {
    {{libraries}}
  },
  "bundleDependencies": true,
  "devDependencies": {
    "@anthropic-ai/claude-code": "2.1.358",
    {{tools}},
    "typescript": "7.1.2",
    "vitest": "^4.1.12"
  },
  "allowScripts": { "@anthropic-ai/claude-code": true, "cpu-features": false, "ssh2": false },
  "modyard": {
    "budgetKb": 400,
    "commands": {
      "{{name}}": { "description": "Count the files that Claude has edited" }
    },
    "options": {
      "warnAt": {
        "type": "number",
        "title": "Warn at",
        "description": "The count at which the row turns to a warning",
        "default": 10
      }
    },
    "services": { "band": true },
    "kept": { "edited": "transcript-map" }
  }
}
