export { findSecrets, type Found } from './find.js'
export { createIndex, type Match, type ValueIndex } from './known.js'
export { isPlaceholder, isRandom, isSecretName, isSecretValue } from './looks.js'
export { MASK, redact, type Redaction } from './redact.js'
