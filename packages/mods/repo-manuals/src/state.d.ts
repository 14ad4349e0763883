export {}

declare module 'claude-code' {
  interface PluginState {
    desk: { 'desk.home': string }
  }
}
