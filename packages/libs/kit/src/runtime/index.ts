// What a plugin's generated entry calls, and what a library that is a service builds on.
export { openFrontDoor } from '../front-door/index.js'
export { createGuards, guardCall, guardFailure, serveGuards } from '../guards/guard.js'
export { answerCommand, registerCommands } from './commands.js'
export { showHookFault } from './faults.js'
export { attempt, createPlugin, type Member, membersUsing, type Plugin } from './plugin.js'
export { openPlugin, startMember } from './start.js'
export { readSwitches } from './switch.js'
export { answered } from './twins.js'
