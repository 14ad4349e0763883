/** Whether a person sent this prompt or command, and not a plugin, an agent or a notification. */
export function isFromPerson(origin: { kind: string }): boolean {
  return origin.kind === 'composer' || origin.kind === 'bridge' || origin.kind === 'sdk'
}
