import type { Option } from '../manifest.js'
import type { Member } from './member.js'

/** A member's on/off option in a suite; its own options follow it after an underscore. */
export function switchOf({ name }: Member): string {
  return name.replace(/\W/g, '_')
}

export function suiteOptions(members: Member[]): Record<string, Option> {
  const entries = members.flatMap((member): [string, Option][] => {
    const { name, mod } = member
    const own = Object.entries(mod.modyard?.options ?? {}).map(
      ([key, option]): [string, Option] => [
        `${switchOf(member)}_${key}`,
        {
          ...option,
          default: option.defaultInSuite ?? option.default,
          title: `${name}: ${option.title}`,
        },
      ],
    )
    const toggle: Option = {
      type: 'boolean',
      title: name,
      description: mod.description,
      default: true,
    }
    return [[switchOf(member), toggle], ...own]
  })
  return Object.fromEntries(entries)
}
