"""REST, MCP and the host of the dashboards."""
