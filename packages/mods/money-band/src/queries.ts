// The default schema's queries. They choose rows, and leave what a flag, flow or date means to the
// code. Only the columns that are read are taken from a table, since its others may share their names.

export const columnsQuery = (table: string): string =>
  `SELECT name FROM pragma_table_info('${table}')`

/** An import stores text, so `2`, `2.0` and `' 2'` are one id. */
const keyOf = (id: string): string =>
  `iif(CAST(${id} AS NUMERIC) = trim(${id}), CAST(${id} AS NUMERIC), lower(trim(${id})))`

/**
 * Each account with its latest balance. `history` is the sum of all its balances, whose sign tells
 * how a debt is written, and `odd_dates` lists the dates that could not be put in order. `sharers`
 * is how many accounts have its id. The id of balances that no account has comes last, as `stray`.
 */
export const accountsQuery = (balance: string): string => `
WITH held AS (
  SELECT ${keyOf('account_id')} AS account_id, ${balance} AS balance, row_number() OVER () AS entry,
    coalesce(replace(trim(snapshot_date), '/', '-'), '') AS date
  FROM balances WHERE trim(${balance}) <> ''),
listed AS (SELECT ${keyOf('id')} AS id, name, type, is_liability, active FROM accounts),
dated AS (SELECT *, date(date) IS NULL OR date NOT GLOB '????-*' AS is_odd FROM held),
latest AS (
  SELECT account_id, date, balance,
    row_number() OVER (PARTITION BY account_id ORDER BY is_odd, julianday(date) DESC, entry DESC) AS place
  FROM dated),
whole AS (
  SELECT account_id AS owner, total(replace(balance, ',', '')) AS history,
    group_concat(CASE WHEN is_odd THEN date END, '|') AS odd_dates
  FROM dated GROUP BY account_id)
SELECT name, type, is_liability, active, balance, date, history, odd_dates, NULL AS stray,
  (SELECT count(*) FROM listed WHERE id = owner) AS sharers
FROM listed
LEFT JOIN latest ON account_id = id AND place = 1 LEFT JOIN whole ON owner = id
UNION ALL SELECT '', '', '', '', NULL, '', 0, NULL, coalesce(owner, ''), 0
FROM whole WHERE NOT EXISTS (SELECT 1 FROM listed WHERE id = owner)`

/**
 * The month's rows, and those whose date is not ISO, weighed against the three months before. `lean`
 * is how many more of a flow's amounts are above zero than below, and `has_twin` is whether its
 * merchant has that very amount with both signs.
 */
export const spendingQuery = (amount: string): string => `
WITH made AS (
  SELECT merchant, flow, ${amount} AS amount, replace(${amount}, ',', '') + 0 AS value,
    lower(trim(flow)) AS kind, coalesce(replace(trim(txn_date), '/', '-'), '') AS date
  FROM transactions),
dated AS (SELECT *, date NOT GLOB '????-0[1-9]-*' AND date NOT GLOB '????-1[0-2]-*' AS is_odd FROM made),
weighed AS (
  SELECT merchant, flow, amount, date, is_odd,
    total((value > 0) - (value < 0)) OVER (PARTITION BY kind) AS lean,
    min(value) OVER sum < max(value) OVER sum AS has_twin
  FROM dated WHERE is_odd OR date >= date(:month || '-01', '-3 months')
  WINDOW sum AS (PARTITION BY kind, lower(trim(merchant)), abs(value)))
SELECT * FROM weighed WHERE is_odd OR substr(date, 1, 7) = :month`
