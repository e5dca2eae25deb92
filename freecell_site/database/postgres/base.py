"""The module in which Django looks for a backend."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from freecell_site.database.postgres.pool import Connection, Silence


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One that answers. The pool's own check would sleep between one dead one and the next."""
        connection = self._borrow(conn_params)
        if pool := self.pool:
            try:
                pool.check_connection(connection)
            except psycopg.Error as error:
                # Whatever ended this one, such as a restart, has likely ended all that are idle.
                pool.drain()
                pool.putconn(connection)
                if isinstance(error, Silence):
                    raise
                return self._borrow(conn_params)
        return connection

    def _borrow(self, conn_params: dict[str, Any]) -> Any:
        try:
            return super().get_new_connection(conn_params)
        except PoolTimeout as error:
            raise psycopg.OperationalError(Connection.refusal or str(error)) from None
