/** Runs a job once those before it have ended, however they ended. */
export type Queue = <T>(job: () => T | Promise<T>) => Promise<T>

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return job => {
    const done = last.then(job)
    last = done.catch(() => undefined)
    return done
  }
}
