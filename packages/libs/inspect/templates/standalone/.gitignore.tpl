node_modules/
.claude-plugin/types/
/*.tgz
# With a lock file in the repository, Claude Code would run npm for each user who installs the mod.
package-lock.json
