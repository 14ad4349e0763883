/** Lines of the host's debug log that mean a hook did not do its work. */
const FAULT_LINES = [
  /hooks module \S+ (failed to load|not loaded)/,
  /hooks module did not load/,
  /hook failed( closed)?: /,
  /hook skipped: /,
  /the callback threw: /,
  /modyard fault: /,
  /\bwas unloaded\b/,
  /hooks worker (died|crashed|wedged)/,
  /ui\.render \(\w+\).* (refused: |does not validate)/,
  /a promise a plugin did not await rejected/,
]

/** The host ends a plugin's timers at a reload, even in the middle of a tick. */
const CUT_OFF_TIMER = /the callback threw: .*environment was unloaded/

export function faultsIn(debugLog: string): string[] {
  return debugLog
    .split('\n')
    .filter(line => FAULT_LINES.some(fault => fault.test(line)) && !CUT_OFF_TIMER.test(line))
    .map(line => line.replace(/^\S+ \[\w+\] /, ''))
}
