{
  "name": "@modyard/{{name}}",
  "version": "0.1.0",
  "description": "Counts the files that Claude has edited",
  "keywords": [
    "claude-code",
    "mod"
  ],
  "license": "MIT",
  "author": {{author}},
  "files": [
    ".claude-plugin/plugin.json",
    "hooks",
    "dist",
    "src",
    "FOOTPRINT"
  ],
  "type": "module",
  "sideEffects": false,
  "exports": {
    ".": {
      "modyard-source": "./src/register.ts",
      "types": "./dist/register.d.ts",
      "default": "./dist/register.js"
    }
  },
  "scripts": {
    "build": "preset build && modyard-build",
    "pin": "modyard-build --pin",
    "test": "preset test"
  },
  "dependencies": {
    "@modyard/kit": "workspace:*"
  },
  "devDependencies": {
    "@modyard/build": "workspace:*",
    "@modyard/preset": "workspace:*",
    "@modyard/testing": "workspace:*"
  },
  "modyard": {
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
