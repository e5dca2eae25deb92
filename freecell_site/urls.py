from game.urls import urlpatterns

__all__ = ["urlpatterns"]

handler400 = "game.web.errors.bad_request"
handler404 = "game.web.errors.not_found"
handler500 = "game.web.errors.server_error"
