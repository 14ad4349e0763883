import { isClaudesOwn, type Places } from '@modyard/kit'

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/tmp|var\/folders)\//
const INSTALLED = /(?:^|\/)(?:node_modules|__pycache__|\.venv|\.\w+_cache)\//
const BUILT = /(?:^|\/)(?:target|dist|build|out|obj|coverage|venv|\.next|\.gradle|\.build|_build)\//

/** Claude's plans and memory, and temporary files, are not part of anyone's task. */
export function isScratch(places: Places, file: string): boolean {
  const { paths, root, home } = places
  const isIn = (folder: string): boolean => paths.beneath(folder, file) !== undefined
  if (isClaudesOwn(places, file)) return true
  if (isIn(root)) return false
  return isIn(home) ? isIn(`${home}/AppData/Local/Temp`) : TEMPORARY.test(file)
}

/** What tools install or build. In a repository, `.gitignore` says which folders are for a build. */
export function isOutput(name: string, isInGit: boolean): boolean {
  return INSTALLED.test(name) || (!isInGit && BUILT.test(name))
}
