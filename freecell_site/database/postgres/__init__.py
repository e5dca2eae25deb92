"""Django's PostgreSQL backend, with a pool that outlasts a server's restart or freeze."""
