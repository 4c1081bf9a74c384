"""The MCP server, through which an agent asks about skills."""
