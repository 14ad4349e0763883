import type { Rule } from '../rule.js'

export const mcpServer: Rule = {
  id: 'mcp-server',
  check: ({ footprint }) =>
    footprint['mcp-server'].map(server => `Each session starts or calls the MCP server ${server}`),
}
