export { bodyOf } from './body.js'
export { type FrontMatter, frontMatterOf, withFields, yamlText } from './front-matter.js'
export { proseOf } from './prose.js'
export { slugOf } from './slug.js'
