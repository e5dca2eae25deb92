"""The numbered actions that the table's script sends, each done once."""
