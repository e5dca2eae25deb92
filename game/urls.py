from django.urls import path

from game.views import actions, choosing, commanding, games, health, settings
from game.views.acting import on_board

urlpatterns = [
    path("move/", on_board(actions.move), name="move"),
    path("undo/", on_board(actions.undo), name="undo"),
    path("redo/", on_board(actions.redo), name="redo"),
    path("restart/", on_board(actions.restart), name="restart"),
    path("finish/", on_board(actions.finish), name="finish"),
    path("hint/", on_board(actions.hint), name="hint"),
    path("choose/", on_board(choosing.choose), name="choose"),
    path("command/", on_board(commanding.command), name="command"),
    path("", games.table, name="table"),
    path("deal/<str:deal_id>/", games.deal, name="deal"),
    path("board/", games.board, name="board"),
    path("new/", games.new, name="new"),
    path("resume/", games.resume, name="resume"),
    path("settings/", settings.settings, name="settings"),
    path("settings/clear/", settings.clear, name="clear"),
    path("healthz/", health.healthz, name="healthz"),
]
