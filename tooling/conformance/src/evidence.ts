import { readFileSync } from 'node:fs'
import { join } from 'node:path'

import {
  comparableWith,
  filesOf,
  type Footprint,
  readPlugin,
  type ReportedModule,
} from '@modyard/footprint'
import { findHost, type ToolResult } from '@modyard/testing/core'

import { type Alone, runAlone } from './alone.ts'
import { type Drawn, runDrawn } from './drawn.ts'
import { type Elsewhere, runElsewhere } from './elsewhere.ts'
import { runSabotaged } from './sabotaged.ts'
import type { Subject } from './subject.ts'
import { screenOf, type Trace, traceOf } from './switched-off.ts'
import {
  type Misconfigured,
  runMisconfigured,
  runUnconfigured,
  type Unconfigured,
} from './together.ts'

export type Validated = { isValid: boolean; footprint: Footprint; modules: ReportedModule[] }

/** Runs each session when a check first needs it, and only once. */
export class Evidence {
  #subjects: Subject[]
  #runs = new Map<string, Promise<unknown>>()

  /** `subjects` are the mods that the joint sessions load. */
  constructor(subjects: Subject[]) {
    this.#subjects = subjects.filter(subject => subject.hasHooks)
  }

  validated(subject: Subject): Promise<Validated> {
    return this.#once(`validated ${subject.name}`, async () => {
      const plugin = await readPlugin(subject.dir, {
        claude: findHost(),
        isStrict: true,
        isBrief: true,
      })
      const { report } = plugin
      const pin = readFileSync(join(subject.dir, 'FOOTPRINT'), 'utf8')
      const modules = filesOf(report).flatMap(file => file.modules ?? [])
      return { isValid: report.success, footprint: comparableWith(pin, plugin), modules }
    })
  }

  bare(): Promise<Trace> {
    return this.#once('bare', () => traceOf([]))
  }

  allOff(): Promise<Trace> {
    return this.#once('all off', () => traceOf(this.#subjects))
  }

  screens(): Promise<[bare: string[], off: string[]]> {
    return this.#once('screens', () => Promise.all([screenOf([]), screenOf(this.#subjects)]))
  }

  alone(subject: Subject): Promise<Alone> {
    return this.#once(`alone ${subject.name}`, () => runAlone(subject))
  }

  elsewhere(subject: Subject): Promise<Elsewhere> {
    return this.#once(`elsewhere ${subject.name}`, () => runElsewhere(subject))
  }

  sabotaged(subject: Subject): Promise<ToolResult[]> {
    return this.#once(`sabotaged ${subject.name}`, () => runSabotaged(subject))
  }

  unconfigured(): Promise<Unconfigured> {
    return this.#once('unconfigured', () => runUnconfigured(this.#subjects))
  }

  misconfigured(): Promise<Misconfigured> {
    return this.#once('misconfigured', () => runMisconfigured(this.#subjects))
  }

  drawn(): Promise<Drawn> {
    return this.#once('drawn', () => runDrawn(this.#subjects))
  }

  drawnSmall(subject: Subject): Promise<Drawn> {
    return this.#once(`small ${subject.name}`, () => runDrawn([subject], 24))
  }

  #once<T>(key: string, run: () => Promise<T>): Promise<T> {
    if (!this.#runs.has(key)) this.#runs.set(key, run())
    return this.#runs.get(key) as Promise<T>
  }
}
