/** Returns the name, or throws if the host would refuse a plugin so called. */
export function checkedName(name: string): string {
  if (!/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(name) || name.length > 64) {
    throw new Error(
      `${JSON.stringify(name)} cannot name a plugin. Use up to 64 lower-case letters, digits and hyphens, as in "edit-count".`,
    )
  }
  if (name.startsWith('claude-')) throw new Error('A plugin\'s name may not start with "claude-".')
  return name
}
