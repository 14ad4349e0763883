/** A make target or a just recipe. */
export interface Recipe {
  readonly needs: string[]
  lines: string[]
}

const MOST_RECIPES = 200

/** The lines of these recipes, each after those of the recipes that it needs, and each once. */
export function inOrder(
  recipes: ReadonlyMap<string, Recipe>,
  goals: readonly string[],
  linesOf: (name: string, recipe: Recipe) => string[],
  done = new Set<string>(),
): string[] {
  return goals.flatMap(name => {
    const recipe = recipes.get(name)
    if (!recipe || done.has(name) || done.size === MOST_RECIPES) return []
    done.add(name)
    return [...inOrder(recipes, recipe.needs, linesOf, done), ...linesOf(name, recipe)]
  })
}

/** A recipe's line, which has a shell of its own. `@` only silences it, and `-` ignores its failure. */
export function asCommand(line: string): string {
  const [marks] = /^[\s@+-]*/.exec(line)!
  return `( :\n${line.slice(marks.length)}\n)${marks.includes('-') ? ' || :' : ' || exit 2'}`
}
