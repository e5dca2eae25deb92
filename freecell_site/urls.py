from game.urls import urlpatterns

__all__ = ["urlpatterns"]

handler400 = "game.views.errors.bad_request"
handler404 = "game.views.errors.not_found"
handler500 = "game.views.errors.server_error"
