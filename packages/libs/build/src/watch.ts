import { watch } from 'chokidar'

const WATCHED = ['src', 'package.json', 'tsconfig.json', 'FOOTPRINT']
/** An editor's save is several events. */
const QUIET_MS = 80

/** Runs `job` now and after each save, never twice at once. */
export function onEachSave(folder: string, job: () => Promise<void>): void {
  let running = Promise.resolve()
  let timer: NodeJS.Timeout | undefined
  function schedule(): void {
    clearTimeout(timer)
    timer = setTimeout(() => {
      running = running.then(job)
    }, QUIET_MS)
  }
  watch(WATCHED, { cwd: folder, ignoreInitial: true }).on('ready', schedule).on('all', schedule)
}
