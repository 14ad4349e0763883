export { checkBudget, codeSizeOf } from './budget.js'
export { bundleHooks, type BundleOptions, bundleScript, type Files } from './bundle.js'
export { bundleMods, type LooseMod } from './loose.js'
export { measure, pin, projectHost } from './check.js'
export {
  manifestOf,
  type ModPackage,
  type Option,
  pluginNameOf,
  readPackage,
  toJson,
} from './manifest.js'
export { writeFiles } from './output.js'
export { buildPlugin } from './plugin.js'
export { fuse, type Suite } from './suite/fuse.js'
