import { expect, test } from 'vitest'

import { driftsIn } from '../src/drift.js'
import { parseKernel } from '../src/kernel.js'
import { tripsOf } from '../src/trips.js'

const refusalsOf = tells => parseKernel(`- R1: x | tells: ${tells}`).refusals
const trips = (tells, after, before = '') => tripsOf(refusalsOf(tells), 'a', { before, after })

test.each([
  ['mutex', 'new Mutex()', 'mutexes my_mutex mutex2'],
  ['C++', 'in C++17', 'ObjC++ C+'],
  ['@Inject', 'x@Inject()', '@Injectable Inject'],
  ['.unwrap()', 'x.unwrap();', 'x.unwrap_or() unwrap()'],
  ['$scope', '$scope.a', 'scope $scoped'],
  ['global clock', 'a global\n   Clock', 'global clocks'],
  ['全局时钟', '使用全局时钟来排序', '全局的时钟'],
  ['mutex', '使用mutex来', 'émutex'],
  ['часы', 'ЧАСЫ идут', 'часыпик'],
  ['시계', '전역 시계를', '시간'],
  ['นาฬิกา', 'ใช้นาฬิกากลาง', 'นา'],
  ['ساعة', 'هذه ساعة', 'الساعة'],
  ['घड़ी', 'एक घड़ी है', 'घड़ीसाज़'],
  ['café', 'cafe\u0301', 'cafés cafe'],
  ['cafe', 'cafe', 'cafe\u0301'],
  ['a-a', 'ba-a-a', 'ba-a'],
  ['/(?i)Mutex/i', 'MUTEX', 'lock'],
  ['/(?s)a.b/', 'a\nb', 'ab'],
  ['/catch[^]{0,1000}retry/', `catch${' '.repeat(1000)}retry`, `catch${' '.repeat(1001)}retry`],
  ['/Mutex/', 'myMutexes', 'mutex'],
  ['setTimeout()', 'setTimeout (run, 5)', 'setTimeouts() setTimeout'],
  ['`sleep(...)`', 'time.sleep(3)', 'asleep(3)'],
  ['`mutex|spin`', 'a spin', 'spinner'],
  ['SELECT ... FOR UPDATE', 'select a from b for update', 'for update select'],
  ['set*', 'setInterval(f)', 'offset'],
  ['*Lock', 'new ReadLock()', 'Locked'],
  ['get*Sync', 'getFileSync', 'get Sync'],
  ['java.sql.*', 'import java.sql.Date', 'java.sqlx'],
  ['lodash/*', "from 'lodash/map'", 'lodash'],
  ['*mutex*', 'a mutex', 'mutexes'],
  ['_mutex_', 'a mutex', 'mutexes'],
  ['mutex (in src)', 'a mutex', 'in src'],
  ['mutex — even in tests', 'a mutex', 'in tests'],
  ['while (true)', 'while(true) {', 'while (x)'],
  ['don’t', "don't", 'dont'],
  ["don't", 'don’t', 'dont'],
  ['set(Timeout|Interval)', 'setInterval', 'set'],
  ['lock.*wait', 'lock and wait', 'wait lock'],
  ['`\\bsleep\\(`', 'sleep(1)', 'sleep'],
  ['"/a+b/"', 'aab', 'b'],
  ['SELECT *', 'select * from', 'select a'],
  ['[Date.now](http://Date.now)', 'Date.now()', 'Date'],
  ['mu\u200Btex', 'mutex', 'mu tex'],
])('the tell %s fires on %j and not on %j', (tell, hit, miss) => {
  expect(trips(tell, hit)).toHaveLength(1)
  expect(trips(tell, miss)).toEqual([])
})

test('quotes the line that is new, not the one that was there', () => {
  expect(trips('mutex', 'a\r\nmutex old\r\n  mutex new\r\n', 'mutex old\n')).toMatchObject([
    { line: 3, quote: 'mutex new' },
  ])
})

test('counts a second copy of a line, and a second use on one line', () => {
  expect(trips('mutex', 'mutex\nmutex', 'mutex')).toMatchObject([{ line: 2 }])
  expect(trips('mutex', 'mutex mutex', 'mutex')).toMatchObject([{ line: 1 }])
})

test('lets a use be moved, reworded or removed', () => {
  expect(trips('mutex', 'a\nthe mutex', 'mutex\na')).toEqual([])
  expect(trips('mutex', '', 'mutex')).toEqual([])
})

test('quotes the part of a long line that holds the tell', () => {
  const [{ quote }] = trips('mutex', `${'a '.repeat(500)}mutex${' b'.repeat(500)}`)
  expect(quote).toMatch(/^….{60,80}mutex.{60,80}…$/)
})

test("keeps only those of Haiku's hits that name a refusal and quote the answer", () => {
  const hits = reply =>
    driftsIn(reply, 'We add a **shared** timer. It ticks.', refusalsOf('y')).map(hit => hit.quote)
  expect(hits('- **R1**: "a shared timer"')).toEqual(['a shared timer'])
  expect(hits('R1: We add … It ticks')).toHaveLength(1)
  expect(hits('NONE\nR1: a global lock\nR2: shared timer\nR1: ...')).toEqual([])
})
