from django.urls import path

from game.views import (
    actions,
    batches,
    choosing,
    coaching,
    commanding,
    days,
    games,
    guide,
    health,
    importing,
    records,
    settings,
    sharing,
    unfinished,
    watching,
)
from game.views.acting import about_board, on_board

urlpatterns = [
    path("healthz/", health.healthz, name="healthz"),
    # Playing
    path("actions/", batches.take, name="actions"),
    path("move/", on_board(actions.move), name="move"),
    path("undo/", on_board(actions.undo), name="undo"),
    path("redo/", on_board(actions.redo), name="redo"),
    path("restart/", on_board(actions.restart), name="restart"),
    path("finish/", on_board(actions.finish), name="finish"),
    path("choose/", on_board(choosing.choose), name="choose"),
    path("command/", on_board(commanding.command), name="command"),
    # The coach
    path("hint/", on_board(coaching.hint), name="hint"),
    path("can-i-win/", on_board(coaching.verdict), name="can_i_win"),
    path("rewind/", on_board(coaching.rewind), name="rewind"),
    path("solution/", on_board(coaching.solution), name="solve"),
    path("solution/<str:code>/", watching.solution, name="solution"),
    path("verdict/", about_board(coaching.verdict_fragment), name="verdict"),
    path("par/", about_board(coaching.solver_count), name="par"),
    # Choosing a game
    path("", games.table, name="table"),
    path("board/", games.board, name="board"),
    path("deal/<str:deal_id>/", games.deal, name="deal"),
    path("position/<str:code>/", games.position, name="position"),
    path("replay/<str:code>/", watching.replay, name="replay"),
    path("daily/", games.daily_deal, name="daily"),
    path("daily/calendar/", days.month, name="calendar"),
    path("daily/<str:day>/", games.daily_deal, name="day"),
    path("new/", games.new, name="new"),
    path("resume/", unfinished.resume, name="resume"),
    path("afresh/", on_board(unfinished.afresh), name="afresh"),
    path("give-up/", unfinished.give_up, name="give_up"),
    path("discard/", unfinished.discard, name="discard"),
    path("make-room/", unfinished.make_room, name="make_room"),
    # In and out
    path("import/", importing.import_game, name="import"),
    path("share/", sharing.about_game(sharing.share), name="share"),
    path("export/board/", sharing.about_game(sharing.export_board), name="export_board"),
    path("export/moves/", sharing.about_game(sharing.export_moves), name="export_moves"),
    # The other pages
    path("stats/", records.stats, name="stats"),
    path("stats/download/", records.download, name="download"),
    path("stats/load/", records.load, name="load"),
    path("settings/", settings.settings, name="settings"),
    path("settings/clear/", settings.clear, name="clear"),
    path("welcome/", on_board(settings.dismiss_welcome), name="welcome"),
    path("guide/", guide.guide, name="guide"),
]
