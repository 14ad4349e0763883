/** Tokens that their issuers mark with a prefix, by kind. Each starts at a word's edge. */
export const TOKENS: Readonly<Record<string, RegExp>> = {
  'Anthropic-key': /sk-ant-[\w-]{12,}/,
  'API-key': /sk-(?=[\w-]{0,60}[A-Za-z\d]{16}|proj-)[\w-]{16,}/,
  'Stripe-key': /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{10,}/,
  'GitHub-token': /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}/,
  'GitLab-token': /gl(?:pat|dt|rt|ptt)-[\w-]{16,}(?:\.\w+)*/,
  'AWS-key': /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  'Google-key': /AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
  'Slack-token': /x(?:ox[a-z]|app)-[A-Za-z\d-]{10,}/,
  // npm, Hugging Face, Groq, Replicate, Linear, Notion, Shopify, DigitalOcean, Supabase, Perplexity, xAI
  'API-token':
    /(?:(?:npm|hf|gsk|r8|lin_api|ntn|shp(?:at|ss|ca|pa)|do[opr]_v1|sbp)_|pplx-|xai-)[A-Za-z\d]{30,}/,
  // PyPI, Docker, Vault, Tailscale, Supabase
  'access-token': /(?:pypi-AgE|dckr_pat_|hv[sb]\.|tskey-|sb_secret_)[\w-]{20,}/,
  'SendGrid-key': /SG\.[\w-]{16,}\.[\w-]{16,}/,
  'Telegram-token': /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
  'age-key': /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  JWT: /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
}

/** Any of them. An escape such as `\n` in JSON, or a diff's `-`, is an edge too. */
export const ANY_TOKEN = new RegExp(
  `(?:(?<![\\w-])|(?<=\\\\[nrt]|^-))(?:${Object.values(TOKENS)
    .map(shape => shape.source)
    .join('|')})`,
  'gm',
)

/** Secrets known by what stands before them, which is the first group and is kept. */
export const PLACES: Readonly<Record<string, RegExp>> = {
  'private key, whole or cut short':
    /()-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^])*-----END [A-Z\d ]{0,45}-----|(?:(?:\s|\\n)*[A-Za-z\d+/=]{16,})*)/g,
  'password in a URL': /(:\/\/[^\s:/@]{0,200}:)(?![$<{]|\d+[/?#])[^\s/]{1,200}(?=@)/g,
  'authorization header':
    /(\bauthorization["']?[ \t]{0,9}[:=][ \t]{0,9}["']?(?:bearer|basic|token|bot) {1,9})[\w.~+/=-]{6,}/gi,
  'bearer token': /(\bbearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/gi,
  webhook:
    /(hooks\.slack\.com\/(?:services|workflows)\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{16,}/g,
  'signed URL': /([?&](?:sig|signature|x-amz-signature|key)=)[\w%+/=.~-]{16,}/gi,
  'long random value of a key or a login':
    /((?:[_-]key|\bauth|credentials?)["']? ?[:=] ?["']?)(?=[\w+/=-]{0,60}\d)(?=[\w+/=-]{0,60}?[a-z\d]{16})[\w+/=-]{20,}/gi,
  'mysql login': /(\bmysql(?:dump|admin)? [^\n]{0,200}?(?<= )-p["']?)(?!["']?[$<])[^\s"']+/g,
  'cookie header': /(\bcookie: ?[\w-]{1,60}=)[^"'\n]{12,}/gi,
  'XML password': /(<password>)(?!\$)[^<\s]{1,200}(?=<)/gi,
  'curl login': /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:)(?!\$)[^\s"']+/g,
}
