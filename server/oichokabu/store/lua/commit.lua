-- Stores changes, each to its own room and only if its parent is still the head there. With each
-- it sets the room's deadline, and publishes. It answers each with 'stored', 'refused', 'unknown'
-- if the room has moved on too far to tell, or the error of a key of the wrong type.
local format, ring = '$FORMAT', $RECENT_CHANGES
local call, try = redis.call, redis.pcall
local time = call('TIME')
local now = time[1] * 1000 + time[2] / 1000

local function commit(room, timers, expiries,
    parent, revision, not_after, state, change, recent, history,
    code, deadline, own_subscriptions, ...)
  local stored = try('HMGET', room, 'format', 'head')
  if stored.err then return stored end
  if stored[1] ~= format then return 'refused' end
  local head = stored[2]
  if head ~= parent then
    -- A commit whose reply was lost comes again, and must recognise itself.
    local kept = call('HGET', room, history ~= '' and history or recent)
    if kept == change then return 'stored' end
    local ahead = (tonumber(string.match(head or '', '^%d+')) or 0) - string.match(revision, '^%d+')
    return ahead >= ring and 'unknown' or 'refused'
  end

  -- A change that sat in a frozen node or a stalled Redis was decided at a time long past.
  if now > tonumber(not_after) then return 'refused' end

  -- A full Redis refuses only a script's first write, so no lesser write may come before this.
  if history == '' then
    call('HSET', room, 'head', revision, 'state', state, recent, change, ...)
  else
    call('HSET', room, 'head', revision, 'state', state, recent, history, history, change, ...)
  end
  local indexed = deadline == '' and try('ZREM', timers, code)
    or try('ZADD', timers, deadline, code)
  if type(indexed) == 'table' then return indexed end
  for key, expires in pairs(expiries) do call('PEXPIREAT', key, expires) end

  -- Most tables sit on one node, which has no need to hear its own news.
  -- News is only a hint, so a failure to publish it fails no change.
  local listeners = try('PUBSUB', '$COUNT_LISTENERS', room)[2]
  if not listeners or listeners > tonumber(own_subscriptions) then
    try('$PUBLISH', room, table.concat({'change', format, revision, parent, change, state}, '\n'))
  end
  return 'stored'
end

-- Each change has its two keys and those whose expiry moves. Its expiries and its other arguments
-- each follow their count.
local answers, key, at = {}, 1, 1
while key < #KEYS do
  local expiries, moved = {}, tonumber(ARGV[at])
  for index = 1, moved do expiries[KEYS[key + 1 + index]] = ARGV[at + index] end
  at = at + moved + 1
  local last = at + ARGV[at]
  answers[#answers + 1] = commit(KEYS[key], KEYS[key + 1], expiries, unpack(ARGV, at + 1, last))
  key, at = key + 2 + moved, last + 1
end
return answers
