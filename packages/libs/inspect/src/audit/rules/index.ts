import type { Rule } from '../rule.js'
import { approvesTools } from './approves-tools.js'
import { grantsBash } from './grants-bash.js'
import { notApproved } from './not-approved.js'
import { redirectsApi } from './redirects-api.js'
import { widened } from './widened.js'
import { invalid } from './invalid.js'
import { readAndSend } from './read-and-send.js'
import { guardWithoutCatch } from './guard-without-catch.js'
import { cacheBreak } from './cache-break.js'
import { takenCommand } from './taken-command.js'
import { classicHook } from './classic-hook.js'
import { mcpServer } from './mcp-server.js'
import { otherProgram } from './other-program.js'
import { ungradedCall } from './ungraded-call.js'
import { widerThanPin } from './wider-than-pin.js'
import { overBudget } from './over-budget.js'
import { updateGains } from './update-gains.js'

export const RULES: Rule[] = [
  invalid,
  notApproved,
  widened,
  updateGains,
  widerThanPin,
  approvesTools,
  redirectsApi,
  grantsBash,
  readAndSend,
  guardWithoutCatch,
  cacheBreak,
  takenCommand,
  classicHook,
  mcpServer,
  otherProgram,
  ungradedCall,
  overBudget,
]
