export const TOOL_NAME = 'dsh-pf-stream'
