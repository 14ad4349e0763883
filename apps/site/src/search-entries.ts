import { type Catalogue, membersOf } from './catalogue.ts'
import { PROBLEMS } from './problems.ts'
import type { Entry } from './search.ts'

/** The words of these sections are much the same in every mod. */
const BOILERPLATE = /^(?:Footprint|Threat model|Tests)\b/

export function entriesOf(catalogue: Catalogue): Entry[] {
  return catalogue.plugins.map(plugin => {
    const { name, description, keywords = [], readme, commands } = plugin
    const members = membersOf(plugin, catalogue)
    // A suite is not found by what one of its members does.
    const prose = members.length > 0 ? '' : readme.replace(/\]\(.*?\)|^claude plugin .*/gm, '')
    const [lead = '', ...sections] = prose.split(/^## /m)
    const own = commands.filter(each => !members.some(member => member.commands.includes(each)))
    const topics = keywords.filter(word => !['claude-code', 'mod'].includes(word))
    return {
      name,
      commands: own,
      purpose: [name, description, ...topics, ...own, ...(PROBLEMS[name] ?? []), lead].join(' '),
      manual: sections.filter(section => !BOILERPLATE.test(section)).join(' '),
    }
  })
}
