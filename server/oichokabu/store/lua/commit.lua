-- Stores changes, each to its own room and only if its parent is still the head there. With each
-- it sets the room's deadline, and publishes. It answers each with 'stored', 'refused', 'unknown'
-- if the room has moved on too far to tell, or the error of a key of the wrong type.
local format, ring = '$FORMAT', $RECENT_CHANGES
local call, try = redis.call, redis.pcall
local time = call('TIME')
local now = time[1] * 1000 + time[2] / 1000

-- A commit whose reply was lost comes again, and must recognise itself.
local function fate(room, head, revision, recent, change)
  local ahead = (tonumber(string.match(head or '', '^%d+')) or 0) - string.match(revision, '^%d+')
  if ahead < 0 then return 'refused' end
  local kept = call('HGET', room, recent)
  if kept and string.sub(kept, 1, 8) == 'history:' then kept = call('HGET', room, kept) end
  if kept == change then return 'stored' end
  return kept and ahead < ring and 'refused' or 'unknown'
end

-- The change and the room's new fields, as a MessagePack map. They are MessagePack already.
local function news(revision, parent, change, ...)
  local fields, map = {...}, {cmsgpack.pack('change') .. change}
  for index = 1, #fields, 2 do
    local name = fields[index]
    if name == 'state' or name == 'room' or name == 'seats' or name == 'match' then
      map[#map + 1] = cmsgpack.pack(name) .. fields[index + 1]
    end
  end
  local body = string.char(0x80 + #map) .. table.concat(map)
  return table.concat({'change', format, revision, parent, body}, '\n')
end

local function commit(room, timers, lifetimes,
    parent, not_after, change, recent, history, code, deadline, own_subscriptions, ...)
  local _, revision = ...
  local stored = try('HMGET', room, 'format', 'head')
  if stored.err then return stored end
  if stored[1] ~= format then return 'refused' end
  local head = stored[2]
  if head ~= parent then return fate(room, head, revision, recent, change) end

  -- A change that sat in a frozen node or a stalled Redis was decided at a time long past.
  if now > tonumber(not_after) then return 'refused' end

  -- A full Redis refuses only a script's first write, so no lesser write may come before this.
  if history == '' then
    call('HSET', room, recent, change, ...)
  else
    call('HSET', room, recent, history, history, change, ...)
  end
  local indexed = deadline == '' and try('ZREM', timers, code)
    or try('ZADD', timers, deadline, code)
  if type(indexed) == 'table' then return indexed end
  for key, lifetime in pairs(lifetimes) do call('PEXPIRE', key, lifetime) end

  -- Most tables sit on one node, which has no need to hear its own news.
  -- News is only a hint, so a failure to publish it fails no change.
  local listeners = try('PUBSUB', '$COUNT_LISTENERS', room)[2]
  if not listeners or listeners > tonumber(own_subscriptions) then
    try('$PUBLISH', room, news(revision, parent, change, ...))
  end
  return 'stored'
end

-- Each change has its two keys and those whose expiry moves. Their lifetimes and its other
-- arguments each follow their count.
local answers, key, at = {}, 1, 1
while key < #KEYS do
  local lifetimes, moved = {}, tonumber(ARGV[at])
  for index = 1, moved do lifetimes[KEYS[key + 1 + index]] = ARGV[at + index] end
  at = at + moved + 1
  local last = at + ARGV[at]
  answers[#answers + 1] = commit(KEYS[key], KEYS[key + 1], lifetimes, unpack(ARGV, at + 1, last))
  key, at = key + 2 + moved, last + 1
end
return answers
