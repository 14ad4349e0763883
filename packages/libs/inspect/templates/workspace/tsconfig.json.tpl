{ "extends": "@modyard/preset/tsconfig.json" }
