// Writes a changelog's lines for `changeset version`, without the commit ids that it would add.
export default {
  getReleaseLine: ({ summary }: { summary: string }): string =>
    `- ${summary.replace(/\n(?=.)/g, '\n  ')}`,

  getDependencyReleaseLine(_: unknown, updated: { name: string; newVersion: string }[]): string {
    const names = updated.map(({ name, newVersion }) => `${name}@${newVersion}`)
    return names.length > 0 ? `- Built with ${names.join(', ')}.` : ''
  },
}
