const INSTALLED = /(?:^|\/)(?:node_modules|__pycache__|\.venv|\.\w+_cache)\//
const BUILT = /(?:^|\/)(?:target|dist|build|out|obj|coverage|venv|\.next|\.gradle|\.build|_build)\//

/** What tools install or build. In a repository, `.gitignore` says which folders are for a build. */
export function isOutput(name: string, isInGit: boolean): boolean {
  return INSTALLED.test(name) || (!isInGit && BUILT.test(name))
}
