export const NAME = 'secret-guard'

export const ABOUT_MASKS =
  'secret-guard: each [secret:NAME#tag] above stands for a real value that is hidden from you. Equal tags mean equal values. Commands run with the real values, so use the variable at run time. Edit and Write put a value back into the file that already holds it, or into an env file that git ignores; a mask is refused anywhere else. Do not try to reveal one. The user can, with /secrets allow NAME.'

export const WITHHELD = `[secret-guard could not check this text for secrets, so it is withheld. What produced it has already run. If this goes on, the user can see why with /secrets, or restart with CLAUDE_MODS_DISABLE=${NAME}.]`

export function strayMask(mask: string, place: string): string {
  return `${mask} is a mask, not the value. Read the variable at run time instead of writing it ${place}. To move a value into an env file that git ignores, write NAME=mask there with Edit or Write. To change a file that holds one, read it and use Edit. To mention one, give its name alone.`
}

export const NOT_IGNORED =
  'add this file to .gitignore first, then write it again. A secret goes only into an env file of this project that git ignores and does not track.'

export const NOT_AS_SECRET =
  "write it as NAME='mask', in single quotes, under a name such as PAY_API_KEY. As it stands, the value would be cut short, or taken for a public one."

export const NOT_FOR_CLASSIFIER =
  "edit only lines without a mask, or use sed. This edit carries a real secret, which auto mode's classifier would read."

export const READ_AGAIN =
  'read this file again first. It may have changed since you last saw it, and changes are not shown, as they could hold a secret.'

export const NOT_IN_SKILL =
  "read this skill's file and run its commands with Bash, or ask the user to type its slash command. This command may print a secret, and on this account a skill that you call cannot be masked."
