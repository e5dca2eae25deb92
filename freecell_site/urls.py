from django.urls import include, path

urlpatterns = [path("", include("game.urls"))]

handler400 = "game.web.errors.bad_request"
handler404 = "game.web.errors.not_found"
handler500 = "game.web.errors.server_error"
