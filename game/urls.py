from django.urls import path, re_path

from game.coach import actions as coach_actions
from game.coach import views as coach_views
from game.devices import views as devices_views
from game.downloads import views as downloads_views
from game.friends import both_results, challenge
from game.importer import views as importer_views
from game.learn import habits, puzzle_views
from game.learn import views as learn_views
from game.offline import pages as offline_pages
from game.offline import stock, worker
from game.records import (
    breakdown,
    daily_calendar,
    deal_grade,
    deal_list,
    deal_map,
    deal_page,
    missing_grades,
    overview,
)
from game.review import try_it
from game.review import views as review_views
from game.settings import views as settings_views
from game.sharing import views as sharing_views
from game.sharing import watch
from game.sharing.picture import views as picture_views
from game.table import actions, games_form, named_game, unfinished, without_js
from game.table import views as table_views
from game.table.batches import views as batches_views
from game.table.pipeline import about_board, on_board
from game.web import errors, health
from game.web.link_punctuation import forgiving, no_such_page

urlpatterns = [
    path("healthz/", health.healthz, name="healthz"),
    # Playing
    path("actions/", batches_views.take, name="actions"),
    path("move/", on_board(actions.move), name="move"),
    path("undo/", on_board(actions.undo), name="undo"),
    path("redo/", on_board(actions.redo), name="redo"),
    path("restart/", on_board(actions.restart), name="restart"),
    path("finish/", on_board(actions.finish), name="finish"),
    path("choose/", on_board(without_js.choose), name="choose"),
    path("command/", on_board(coach_actions.command), name="command"),
    # The coach
    path("hint/", on_board(coach_actions.hint), name="hint"),
    path("can-i-win/", on_board(coach_actions.verdict), name="can_i_win"),
    path("rewind/", on_board(coach_actions.rewind), name="rewind"),
    path("solution/", on_board(coach_actions.solution), name="solve"),
    path("solution/<str:code>/", forgiving(watch.solution), name="solution"),
    path("verdict/", about_board(coach_views.verdict_fragment), name="verdict"),
    path("par/", about_board(coach_views.solver_count), name="par"),
    path("grade/", deal_grade.grade_fragment, name="grade"),
    path("review/", review_views.of_this_game, name="review_this"),
    path("review/<str:code>/", forgiving(review_views.review), name="review"),
    path("review/<str:code>/try/", try_it.table, name="try_it"),
    # Choosing a game
    path("", table_views.table, name="table"),
    path("board/", table_views.board, name="board"),
    path("deal/<str:deal_id>/", forgiving(table_views.deal), name="deal"),
    path("position/<str:code>/", forgiving(table_views.position), name="position"),
    path("replay/", named_game.about_game(deal_page.replay), name="replay_this"),
    path("replay/<str:code>/", forgiving(watch.replay), name="replay"),
    path("daily/", table_views.daily_deal, name="daily"),
    path("daily/calendar/", daily_calendar.month, name="calendar"),
    path("daily/<str:day>/", forgiving(table_views.daily_deal), name="day"),
    path(
        "new/",
        settings_views.answering_its_form(games_form.answering_mistakes(table_views.new)),
        name="new",
    ),
    path("sizes/", table_views.sizes, name="sizes"),
    path("resume/", unfinished.resume, name="resume"),
    path("afresh/", on_board(unfinished.afresh), name="afresh"),
    path("give-up/", unfinished.give_up, name="give_up"),
    path("discard/", unfinished.discard, name="discard"),
    path("make-room/", unfinished.make_room, name="make_room"),
    # In and out
    path("import/", importer_views.import_game, name="import"),
    path("share/", sharing_views.page, name="share"),
    path("export/board/", named_game.about_game(sharing_views.export_board), name="export_board"),
    path("export/moves/", named_game.about_game(sharing_views.export_moves), name="export_moves"),
    path("picture/<str:code>.png", picture_views.picture, name="picture"),
    # Friends
    path("challenge/<str:code>/", forgiving(challenge.arrive), name="challenge"),
    path("challenge/<str:code>/play/", forgiving(challenge.play), name="challenge_table"),
    path("challenge/<str:code>/results/", forgiving(both_results.comparison), name="comparison"),
    # Learning
    path("learn/", learn_views.index, name="learn"),
    path("learn/find/", puzzle_views.next_puzzle, name="next_puzzle"),
    path("learn/find/<str:code>/", forgiving(puzzle_views.puzzle), name="puzzle"),
    path("learn/habits/", habits.page, name="habits"),
    path("learn/<str:slug>/", learn_views.lesson, name="lesson"),
    # The key and other devices. Only addresses under link/ and key/ hold codes, which logs hide.
    path("link/", devices_views.page, name="devices"),
    path("link/<str:code>/", devices_views.join, name="join"),
    path("key/", devices_views.page, {"lasting": True}, name="key"),
    path("key/<str:code>/", devices_views.join, name="join_by_key"),
    path("devices/", devices_views.how_many),
    path("devices/code/", devices_views.code_state, name="code_state"),
    path("devices/join/", devices_views.join, name="join_typed"),
    path("devices/keep-key/", devices_views.hand_to_password_manager, name="keep_key"),
    path("devices/leave/", devices_views.leave, name="leave"),
    path("devices/cut-off/", devices_views.cut_off, name="cut_off"),
    path("devices/clear/", settings_views.clear, {"every_device": True}, name="clear_all"),
    # With no network. A worker serves only addresses at or below its own.
    path("service-worker.js", worker.script, name="worker"),
    # Not /healthz/, which a host may keep from the public.
    path("reachable/", health.healthz),
    path("offline/", offline_pages.page, {"route": "needs_server"}, name="needs_server"),
    path("offline/table/", offline_pages.page, {"route": "offline_table"}, name="offline_table"),
    path("offline/guide/", offline_pages.page, {"route": "offline_guide"}, name="offline_guide"),
    path("offline/stock/", stock.refill, name="stock"),
    # The other pages
    path("stats/", overview.overview, name="stats"),
    path("stats/games/", deal_list.page, name="games"),
    path("stats/deal/<str:deal_id>/", deal_page.page, name="entry"),
    path("stats/results/", breakdown.page, name="breakdown"),
    path("stats/deals/", deal_map.deal_map, name="deal_map"),
    path("stats/fill/", missing_grades.fill_in, name="fill_in"),
    path("stats/download/", downloads_views.download, name="download"),
    path("stats/load/", downloads_views.load, name="load"),
    path("settings/", settings_views.page, name="settings"),
    path("settings/current/", settings_views.current),
    path("settings/data/", settings_views.data, name="data"),
    path("privacy/", settings_views.privacy, name="privacy"),
    path("settings/clear/", settings_views.clear, name="clear"),
    path("still-open/", settings_views.still_open, name="still_open"),
    path("welcome/", on_board(settings_views.dismiss_welcome), name="welcome"),
    path("guide/", learn_views.guide, name="guide"),
    # A link to a game, with punctuation that no route above has room for.
    re_path(
        r"^(?:deal|position|replay|solution|review|daily|challenge|learn)/(?P<rest>.*(?:[^\w/-]|_))",
        no_such_page,
    ),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
