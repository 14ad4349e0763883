export {}

declare module 'claude-code' {
  interface PluginState {
    desk: {
      /** The desk mod's option `home`, when it is set. */
      'desk.home': string
    }
    /** Stands for any plugin. */
    publisher: { 'notices.published': unknown }
  }
}
