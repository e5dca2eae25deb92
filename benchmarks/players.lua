-- Real players for wrk. Each line of the file that is named after "--" is one player:
-- cookie, CSRF token, game, revision, origin, the step to begin at, and the steps, which go round.
-- Two more arguments give the pause between moves in milliseconds, and the connections.

local idle, first, last = {}, 1, 0
local by_session = {}
local pause, unstarted = 0, 0
local threads = {}
faults = 0

local function rest(player)
  last = last + 1
  idle[last] = player
end

local function escaped(text)
  return (text:gsub("%W", function(char) return string.format("%%%02X", char:byte()) end))
end

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  pause, unstarted = tonumber(args[2]), tonumber(args[3])
  for line in io.lines(args[1]) do
    local cookie, token, game, rev, origin, at, script = line:match("(.-)\t(.-)\t(.-)\t(.-)\t(.-)\t(.-)\t(.*)")
    local player = { cookie = cookie, token = token, game = game, rev = rev, at = tonumber(at), steps = {} }
    player.origin, player.sent = escaped(origin), 0
    for step in script:gmatch("%S+") do table.insert(player.steps, step) end
    by_session[cookie:match("freecell_session=(%w+)")] = player
    rest(player)
  end
end

-- The first requests are spread over one pause, as real players do not move in step.
function delay()
  unstarted = unstarted - 1
  return unstarted >= 0 and math.random(0, pause) or pause
end

function request()
  local player = idle[first]
  idle[first], first = nil, first + 1
  local path, fields = player.steps[player.at % #player.steps + 1]:match("([^?]*)%??(.*)")
  player.at = player.at + 1
  if path == "/actions/" then
    player.sent = player.sent + 1
    fields = fields .. "&sender=0123456789abcdef&first=" .. player.sent .. "&origin=" .. player.origin
  end
  return wrk.format("POST", path, {
    -- The answer to New game must be readable here, as it names the game.
    ["Accept-Encoding"] = path == "/new/" and "identity" or "gzip",
    ["Content-Type"] = "application/x-www-form-urlencoded",
    ["Cookie"] = player.cookie,
    ["HX-Request"] = "true",
    ["X-CSRFToken"] = player.token,
  }, fields .. "&game=" .. player.game .. "&rev=" .. player.rev)
end

-- The body is compressed, so the player is known by the cookie, which only a saved action renews.
function response(status, headers, body)
  local player = by_session[(headers["Set-Cookie"] or ""):match("freecell_session=(%w+)")]
  if status ~= 200 or not player then
    faults = faults + 1
    return
  end
  local game = body:match('name="game" value="(%w+)"')
  player.game, player.rev = game or player.game, game and 1 or player.rev + 1
  if game then player.origin = escaped(body:match('data%-origin="(.-)"')) end
  rest(player)
end

function done(summary, latency)
  local errors = summary.errors
  local total = errors.connect + errors.read + errors.write + errors.timeout + threads[1]:get("faults")
  print(string.format("result %d %d %d %d", summary.requests, total, latency:percentile(50), latency:percentile(99)))
end
