export {}

declare module 'claude-code' {
  interface PluginState {
    'chrome-switch': { 'chrome-switch.choice': { deviceId?: string | null } }
  }
}
