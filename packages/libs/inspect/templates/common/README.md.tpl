# {{name}}

Counts the files that Claude has changed with Edit or Write in this conversation, in a row above the prompt.

```
claude plugin install {{install}}
```

## Commands

| Command | Does |
|---|---|
| `/{{name}}` | Says how many files were edited |
| `/{{name}} reset` | Starts the count again |
| `/{{name}} status`, `on`, `off` | Says whether it is on; turns it on or off. `CLAUDE_MODS_DISABLE={{name}}` keeps it from loading |

## Options

| Option | Default | Meaning |
|---|---|---|
| `warnAt` | 10 | The count at which the row turns to a warning |

## Footprint

<!-- footprint -->
<!-- /footprint -->

## Threat model

- **Reads:** each Edit and Write call, where the project and the home folder are, and `CLAUDE_MODS_DISABLE`.
- **Runs:** nothing.
- **Sends:** nothing.
- **Persists:** on or off, in the plugin's store.
- **Hostile input:** file names are counted, never shown or opened.
