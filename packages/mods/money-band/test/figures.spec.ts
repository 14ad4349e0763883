import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

import { dayOf } from '@modyard/kit'
import { needsPrograms } from '@modyard/testing'
import { beforeEach, expect, test } from 'vitest'

import { takeReading } from '../src/reading.js'
import { problemsOf, settingsOf } from '../src/settings.js'
import { bandOf, breakdownOf, money } from '../src/summary.js'

const sample = readFileSync(`${import.meta.dirname}/../sample.sql`, 'utf8')
const base = {
  networthDb: 'a',
  financeDb: 'b',
  liquidTypes: 'bank, Savings',
  pensionTypes: 'cpf, 401k',
}

function readingAfter(change, options = {}) {
  const query = async (_, sql) =>
    JSON.parse(
      execFileSync('sqlite3', ['-json', ':memory:'], {
        input: `${sample};${change};${sql};`,
      }).toString() || '[]',
    )
  return takeReading(query, settingsOf({ ...base, ...options }), dayOf(Date.now()))
}

async function bandAfter(change, options) {
  const textOf = ({ text }) =>
    typeof text === 'string' ? text : text.map(span => span.text).join('')
  return bandOf(await readingAfter(change, options), '')
    .map(textOf)
    .join(' · ')
}

const CLEAN = 'net 72,980 (12d old) · liquid 12,411 · pension 61,500 · debt 930 · spent 1,284'
const TODAY = "date('now', 'localtime')"

const NEGATIVE_CARD = 'UPDATE balances SET balance = -balance WHERE account_id = 4'
const MORTGAGE = "INSERT INTO accounts VALUES (6, 'House', 'mortgage', 1, 1)"

const UNTYPED = `CREATE TABLE b (account_id, snapshot_date, balance); INSERT INTO b SELECT * FROM balances;
  CREATE TABLE a (id, name, type, is_liability, active); INSERT INTO a SELECT * FROM accounts;
  DROP TABLE balances; DROP TABLE accounts; ALTER TABLE b RENAME TO balances; ALTER TABLE a RENAME TO accounts`

beforeEach(context => needsPrograms(context, 'sqlite3'))

test.each([
  ['as it ships', ''],
  ...[
    "account_id || ''",
    "' ' || account_id",
    'account_id * 1.0',
    "account_id || '.0'",
    "'00' || account_id",
  ].map(id => [`with ids as ${id}`, `${UNTYPED}; UPDATE balances SET account_id = ${id}`]),
  [
    'with ids in two letter cases',
    `${UNTYPED}; UPDATE accounts SET id = 'A' || id; UPDATE balances SET account_id = 'a' || account_id`,
  ],
  [
    'with blank lines among the accounts',
    `${UNTYPED}; INSERT INTO accounts VALUES ('', '', '', '', ''); INSERT INTO balances VALUES ('', '', '')`,
  ],
  [
    'with a card that was once in credit',
    "INSERT INTO balances VALUES (4, '2020-01-01', -5), (4, '2020-02-01', '1,700.00')",
  ],
  ['with a type in full-width letters', "UPDATE accounts SET type = 'ｂａｎｋ' WHERE id = 1"],
  ['with the blank line of an import', "INSERT INTO transactions VALUES ('', NULL, NULL, NULL)"],
  [
    'with a card that has been negative before',
    `${NEGATIVE_CARD}; INSERT INTO balances VALUES (4, '2020-01-01', -40)`,
  ],
  ['with a negative loan', `${NEGATIVE_CARD}; UPDATE accounts SET type = 'Car loan' WHERE id = 4`],
  [
    'with further columns',
    [
      'balances ADD id',
      'balances ADD name',
      'balances ADD entry',
      'accounts ADD balance',
      'accounts ADD sign',
      'transactions ADD date',
    ]
      .map(change => `ALTER TABLE ${change}`)
      .join(';'),
  ],
  ['with payments as negative numbers', 'UPDATE transactions SET amount = -amount'],
  ['with types in capitals', "UPDATE accounts SET type = upper(replace(type, 'cpf', 'cpf_oa'))"],
  [
    'with true and false as text',
    "UPDATE accounts SET active = iif(active, 'TRUE', 'false'), is_liability = iif(is_liability, 'true', 'false')",
  ],
  [
    'with times of day',
    "UPDATE transactions SET txn_date = txn_date || 'T09:00:00'; UPDATE balances SET snapshot_date = snapshot_date || ' 09:00'",
  ],
  ...[
    ["'Y'", "'N'"],
    ["'t'", "'f'"],
    [-1, 0],
    ["' yes '", "'No'"],
  ].map(([yes, no]) => [
    `with flags of ${yes} and ${no}`,
    `UPDATE accounts SET active = iif(active, ${yes}, ${no}), is_liability = iif(is_liability, ${yes}, ${no})`,
  ]),
  [
    'with empty flags',
    'CREATE TABLE a AS SELECT id, name, type, nullif(is_liability, 0) is_liability, nullif(active, 1) active FROM accounts; DROP TABLE accounts; ALTER TABLE a RENAME TO accounts',
  ],
  [
    'with other words for spend',
    "UPDATE transactions SET flow = iif(merchant = 'Rent', 'Expense', 'DEBIT') WHERE flow = 'spend'",
  ],
  ['with a 401(k)', "UPDATE accounts SET type = 'Roth 401(k)' WHERE id = 3"],
  [
    'with currencies in its columns',
    'ALTER TABLE balances RENAME balance TO Balance_SGD; ALTER TABLE transactions RENAME amount TO amount_sgd',
  ],
  [
    'with slashes in dates',
    "UPDATE transactions SET txn_date = replace(txn_date, '-', '/'); UPDATE balances SET snapshot_date = replace(snapshot_date, '-', '/')",
  ],
  [
    'with bad dates long ago',
    "INSERT INTO transactions VALUES ('03/04/2019', 5, 'spend', 'A'), ('2019-13-45', 5, 'spend', 'A'), ('3/4/19', 5, 'spend', 'A'); INSERT INTO balances VALUES (1, '03/04/2019', 5)",
  ],
  ['with a grouped number', "UPDATE balances SET balance = '4,210.55' WHERE balance = 4210.55"],
  [
    'with every debt negative',
    `UPDATE balances SET balance = -900.2 WHERE account_id = 4; INSERT INTO accounts VALUES (6, 'Loan', 'loan', 1, 1); INSERT INTO balances VALUES (6, ${TODAY}, -30)`,
  ],
  [
    'with a payment and its refund',
    `INSERT INTO transactions VALUES (${TODAY}, 40, 'spend', 'Shop'), (${TODAY}, -40, 'spend', 'Shop')`,
  ],
])('the sample %s gives the same figures', async (_, change) => {
  expect(await bandAfter(change)).toBe(CLEAN)
})

test('of two balances on one day, the later entry counts', async () => {
  expect(await bandAfter(`INSERT INTO balances VALUES (4, ${TODAY}, -50)`)).toContain('debt -50')
})

test('a figure with nothing behind it is left out, not shown as zero', async () => {
  const change = 'DELETE FROM transactions; DELETE FROM balances WHERE account_id > 2'
  expect(await bandAfter(change)).toBe('net 12,411 (see /money) · liquid 12,411')
  expect(Object.values(breakdownOf(await readingAfter(change), '')).flat()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ label: 'Credit card', amount: 'no balance' }),
      expect.objectContaining({ label: 'Spent this month', amount: 'none recorded' }),
    ]),
  )
})

test.each([
  [
    `INSERT INTO balances VALUES (1, ${TODAY}, '1,234')`,
    'the balance of "Everyday" is not a plain number',
  ],
  [
    "INSERT INTO balances VALUES (1, '01/02/2099', 5)",
    'a date of "Everyday" is not written as YYYY-MM-DD',
  ],
  [
    "UPDATE accounts SET is_liability = 'maybe' WHERE id = 4",
    'is_liability of "Credit card" is "maybe": write 1 or 0',
  ],
  [
    "UPDATE accounts SET is_liability = '' WHERE id = 4",
    'is_liability of "Credit card" is empty: write 1 or 0',
  ],
  [
    'ALTER TABLE balances RENAME balance TO balance_sgd; ALTER TABLE balances ADD balance_usd',
    'the column is balance_sgd or balance_usd: set the option currency to SGD',
  ],
  [
    "INSERT INTO balances VALUES (1, '2207-01-02', 5)",
    'a date of "Everyday" is in the future: 2207-01-02',
  ],
  [
    "UPDATE accounts SET type = 'bank', is_liability = '' WHERE id = 4",
    'is_liability of "Credit card" is empty: write 1 or 0',
  ],
  ...['heloc', 'bank overdraft', 'current liabilities', 'savings margin', ''].map(type => [
    `UPDATE accounts SET name = 'Ours', type = '${type}', is_liability = '' WHERE id = 4`,
    'is_liability of "Ours" is empty: write 1 or 0',
  ]),
  [
    `${UNTYPED}; INSERT INTO accounts SELECT * FROM accounts`,
    'the id of "Everyday" is in accounts twice: keep one',
  ],
  ['DELETE FROM balances', 'no active account has a balance'],
])('%s is named as a fault', async (change, fault) => {
  expect((await readingAfter(change)).faults).toEqual([fault])
})

test('either query can be replaced for another schema', async () => {
  const options = {
    accountsQuery: `SELECT 'Jar' name, 'bank' type, 0 is_liability, 12 balance, ${TODAY} date`,
    spendingQuery: `SELECT 'Cafe' merchant, 3 amount WHERE :month = substr(${TODAY}, 1, 7)`,
  }
  expect(await bandAfter('', options)).toBe('net 12 · liquid 12 · spent 3')
  expect((await readingAfter('', { spendingQuery: 'SELECT 3 amount' })).faults).toEqual([
    'spendingQuery gives no "merchant" column',
  ])
})

test('a currency is a code or a sign', () => {
  expect([money(-1234.5, 'eur', 2), money(-1234.5, 'S$', 2), money(-0.2, '', 0)]).toEqual([
    '-€1,234.50',
    '-S$1,234.50',
    '0',
  ])
})

test('a dollar that is not the US one says which it is', () => {
  expect(['SGD', 'cad', 'USD'].map(code => money(5, code, 0))).toEqual(['S$5', 'CA$5', '$5'])
})

test.each([
  [
    "INSERT INTO transactions VALUES ('yesterday', 5, 'spend', 'Cafe')",
    'the date is not YYYY-MM-DD ("Cafe")',
  ],
  [`INSERT INTO transactions VALUES (${TODAY}, 5, 'spnd', 'Cafe')`, 'the flow is not spend'],
  [`INSERT INTO transactions VALUES (${TODAY}, '5,50', 'spend', 'Cafe')`, 'not a plain number'],
  [`INSERT INTO transactions VALUES (${TODAY}, -5, 'spend', 'Cafe')`, 'the sign is not that of'],
  [
    `INSERT INTO transactions VALUES (${TODAY}, -5, 'spend', 'Rent')`,
    `("Rent" on ${dayOf(Date.now())})`,
  ],
])('after %s the month is still summed, and the doubt is named', async (change, doubt) => {
  expect(await bandAfter(change)).toBe(`${CLEAN} (see /money)`)
  expect((await readingAfter(change)).spending.doubts).toEqual([expect.stringContaining(doubt)])
})

test.each([
  [-20, 'the sign is not that of the rest'],
  [-60, 'more than was spent'],
])('a month of nothing but %d, at a merchant of last month, is in doubt', async (amount, doubt) => {
  const change = `UPDATE transactions SET txn_date = date('now', 'localtime', 'start of month', '-1 day');
    INSERT INTO transactions VALUES (${TODAY}, ${amount}, 'spend', 'Grocer')`
  expect((await readingAfter(change)).spending.doubts).toEqual([expect.stringContaining(doubt)])
})

test('the fund is found by a part of its name, unless that fits two', async () => {
  const fund = efAccount => readingAfter('', { efAccount, efTarget: 20_000 })
  expect([(await fund('rainy')).fundFill, (await fund('Day’s Fund')).fundFill]).toEqual([41, 41])
  expect((await fund('day')).faults).toEqual([expect.stringContaining('fits "Everyday" and')])
})

test.each([20_000, '20000', '20,000', '20 000.00', '20k', 'S$20,000', '20000 SGD'])(
  'the target %j is read',
  efTarget => expect(settingsOf({ efTarget, efFull: 0 }).efTarget).toBe(20_000),
)

test.each(['20.000', '20,00', 'six months', '6 mos', true, -5])(
  'the target %j is named',
  efTarget => {
    expect(problemsOf(settingsOf({ efTarget }))).toEqual([expect.stringContaining('such as 20000')])
  },
)

test('a wrong option is named with a right example', () => {
  expect(
    problemsOf(settingsOf({ ...base, currency: 'dollars', efAccount: 'a', host: 'my mac' })),
  ).toEqual(['user@host', '20000', 'SGD'].map(example => expect.stringContaining(example)))
})

test.each([
  [NEGATIVE_CARD, 'Credit card'],
  [`${NEGATIVE_CARD}; ${MORTGAGE}; INSERT INTO balances VALUES (6, ${TODAY}, 3000)`, 'Credit card'],
  [`${MORTGAGE}; INSERT INTO balances VALUES (6, ${TODAY}, -3000)`, 'Credit card'],
  [`INSERT INTO balances VALUES (4, ${TODAY}, -2000)`, 'Credit card'],
  [
    `${MORTGAGE}; INSERT INTO balances VALUES (6, '2020-01-01', 3000), (6, ${TODAY}, -2900)`,
    'House',
  ],
])('after %s the sign of %s is named, and no net worth is shown', async (change, name) => {
  const { accounts, faults } = await readingAfter(change)
  expect(accounts).toBeUndefined()
  expect(faults).toEqual([
    expect.stringContaining(
      `"${name}" may be owed or in credit, by its sign on ${dayOf(Date.now())}`,
    ),
  ])
})

test.each([
  [
    `INSERT INTO balances VALUES (4, ${TODAY}, -200)`,
    '74,111',
    '"Credit card" is in credit, as its sign is not that of a debt',
  ],
  [MORTGAGE, '72,980', '"House" is left out, as it has no balance'],
  [
    `INSERT INTO balances VALUES ('Everyday', ${TODAY}, 5)`,
    '72,980',
    'a balance is left out, as no account has the id "everyday"',
  ],
])('after %s net worth is %s, and the doubt is named', async (change, net, doubt) => {
  expect(await bandAfter(change)).toContain(`net ${net} (see /money)`)
  expect(breakdownOf(await readingAfter(change), '').warnings).toEqual([doubt])
})

test("a negative loan from the user's own query is owed", async () => {
  const accountsQuery = `SELECT 'Car' name, 'loan' type, 1 is_liability, -12 balance, ${TODAY} date`
  expect(await bandAfter('', { accountsQuery })).toContain('net -12 · debt 12')
})

test.each([
  ["UPDATE balances SET balance = '(930.20)' WHERE account_id = 4", 'not a plain number'],
  ["UPDATE balances SET balance = '930.20 CR' WHERE account_id = 4", 'not a plain number'],
  ["UPDATE balances SET balance = '930.20-' WHERE account_id = 4", 'not a plain number'],
  ["UPDATE balances SET balance = '8.2k' WHERE account_id = 2", 'not a plain number'],
  ["UPDATE balances SET balance = '8.200,00' WHERE account_id = 2", 'not a plain number'],
  ["UPDATE balances SET balance = '' WHERE account_id = 2", 'has no balance'],
  ['UPDATE balances SET snapshot_date = 46000 WHERE account_id = 2', 'YYYY-MM-DD'],
  ["UPDATE balances SET snapshot_date = '' WHERE account_id = 2", 'YYYY-MM-DD'],
  ['UPDATE balances SET account_id = NULL WHERE balance = 4210.55', 'no account has the id ""'],
  ["UPDATE accounts SET active = 'archived' WHERE id = 5", 'write 1 or 0'],
  ["UPDATE accounts SET is_liability = '-' WHERE id = 4", 'write 1 or 0'],
  ["UPDATE accounts SET is_liability = 'closed' WHERE id = 4", 'write 1 or 0'],
  ["UPDATE accounts SET is_liability = 'open' WHERE id = 1", 'write 1 or 0'],
  ["UPDATE accounts SET active = 'asset' WHERE id = 1", 'write 1 or 0'],
  ["UPDATE accounts SET active = 'x' WHERE id = 5", 'write 1 or 0'],
  ['UPDATE accounts SET is_liability = 0 WHERE id = 4', 'is counted as an asset'],
  [`INSERT INTO transactions VALUES (${TODAY}, '$5', 'spend', 'Cafe')`, 'not a plain number'],
  [`INSERT INTO transactions VALUES (${TODAY}, 5, '', 'Cafe')`, 'the flow is not'],
  ["INSERT INTO transactions VALUES (1798934400, 5, 'spend', 'Cafe')", 'the date is not'],
])('%s is named', async (change, warning) => {
  expect(breakdownOf(await readingAfter(change), '').warnings).toContainEqual(
    expect.stringContaining(warning),
  )
})

test('a property is not liquid for being an investment, unless the option names it', async () => {
  const change = "UPDATE accounts SET type = 'Real estate investment' WHERE id = 1"
  const groupWith = async liquidTypes =>
    (await readingAfter(change, { liquidTypes })).accounts[0].group
  expect(await groupWith('investment')).toBe('other')
  expect(await groupWith('investment, real estate')).toBe('liquid')
})

test.each(['Visa credit card', 'CreditCard', 'home mortgage'])(
  'a %s that is marked as an asset is named',
  async type => {
    const change = `UPDATE accounts SET type = '${type}', is_liability = 0 WHERE id = 4`
    expect((await readingAfter(change)).accountDoubts).toEqual([
      expect.stringContaining('is counted as an asset'),
    ])
  },
)

test('types with no commas between them are named, and a type of two words is not', async () => {
  const doubtsWith = async options => (await readingAfter('', options)).accountDoubts
  expect(await doubtsWith({ liquidTypes: 'bank savings' })).toEqual([
    expect.stringContaining('liquidTypes has "bank savings", which fits no account'),
  ])
  expect(await doubtsWith({ pensionTypes: 'cpf, retirement savings' })).toEqual([])
})
