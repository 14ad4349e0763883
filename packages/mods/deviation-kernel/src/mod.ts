import type { Mod } from '@modyard/kit'

import type manifest from '../package.json'

export type OwnMod = Mod<typeof manifest>
