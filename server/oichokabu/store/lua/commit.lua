-- Stores changes, each to its own room and only if its parent is still the head there. With each
-- it indexes the room's deadline, and may publish. It answers each with 'stored', 'refused',
-- 'unknown' if the room has moved on too far to tell, or the error of a key of the wrong type.
local format, ring = '$FORMAT', $RECENT_CHANGES
local call, try = redis.call, redis.pcall
local time = call('TIME')
local now = time[1] * 1000 + time[2] / 1000

-- A commit whose reply was lost is sent again. This finds out whether it was stored the first time.
local function earlier_outcome(room, head, revision, recent, change)
  local ahead = (tonumber(string.match(head or '', '^%d+')) or 0) - string.match(revision, '^%d+')
  if ahead < 0 then return 'refused' end
  local kept = call('HGET', room, recent)
  if kept and string.sub(kept, 1, 8) == 'history:' then kept = call('HGET', room, kept) end
  if kept == change then return 'stored' end
  return kept and ahead < ring and 'refused' or 'unknown'
end

-- The change and the room's new fields, as a MessagePack map. They are MessagePack already.
local function news(revision, parent, change, fields)
  local map = {cmsgpack.pack('change') .. change}
  for index = 1, #fields, 2 do
    local name = fields[index]
    if name == 'state' or name == 'room' or name == 'seats' or name == 'match' then
      map[#map + 1] = cmsgpack.pack(name) .. fields[index + 1]
    end
  end
  local body = string.char(0x80 + #map) .. table.concat(map)
  return table.concat({'change', format, revision, parent, body}, '\n')
end

-- A row is `score:round:number:name`, and only the first two parts change. The caller ignores
-- errors here, so that a damaged ranking never fails a move.
local function write_score(ranking, score)
  local row, closed = unpack(call('HMGET', ranking, score.entry, '#closed'))
  if not row or closed then return end
  call('HSET', ranking, score.entry, score.figures .. string.match(row, '^[^:]*:[^:]*(.*)'))
  call('HINCRBY', ranking, '#scores', 1)
end

-- From `key` on, KEYS has the room, its index of timers, and the keys whose expiry moves. For a new
-- invitation, its own key and that of a room with the same code follow. For a score, its
-- contest's ranking follows.
local function commit(key, terms, lifetimes, change, whole, fields)
  local room, timers, revision = KEYS[key], KEYS[key + 1], terms.revision
  local stored = try('HMGET', room, 'format', 'head')
  if stored.err then return stored end
  if stored[1] ~= format then return 'refused' end
  local head = stored[2]
  if head ~= terms.parent then
    return earlier_outcome(room, head, revision, terms.recent, change)
  end

  -- A change that was held up by a frozen node or a stalled Redis is too old to be stored now.
  if now > terms.not_after then return 'refused' end

  local extra = key + 2 + #lifetimes
  if terms.invites then
    -- If the code is taken, the node's next try draws another.
    if call('EXISTS', KEYS[extra], KEYS[extra + 1]) > 0 then return 'refused' end
  end

  -- A full Redis refuses only a script's first write, and never a deletion. So the HSET must be the
  -- first write. The exception is a match's end, which deletes first in order to get through:
  -- packing the match then frees far more than this takes.
  if terms.ends_match then call('HDEL', room, terms.recent) end
  if terms.history == '' then
    call('HSET', room, terms.recent, change, unpack(fields))
  else
    call('HSET', room, terms.recent, terms.history, terms.history, change, unpack(fields))
  end
  if terms.invites then call('SET', KEYS[extra], terms.code) end
  if terms.score then pcall(write_score, KEYS[extra], terms.score) end
  for place, lifetime in ipairs(lifetimes) do
    call('PEXPIRE', KEYS[key + 1 + place], lifetime)
  end
  local indexed = terms.deadline and try('ZADD', timers, terms.deadline, terms.code)
    or try('ZREM', timers, terms.code)
  if type(indexed) == 'table' then return indexed end

  -- Most tables sit on one node, which has no need to hear its own news.
  -- News is only a hint, so a failure to publish it fails no change.
  local listeners = try('PUBSUB', '$COUNT_LISTENERS', room)[2]
  if not listeners or listeners > terms.own_subscriptions then
    try('$PUBLISH', room, news(revision, terms.parent, whole, fields))
  end
  return 'stored'
end

-- Each commit's arguments are its terms as MessagePack, the change to keep, the state, the values
-- of its other fields, and the whole change if the one to keep is trimmed.
local answers, key, argument, none = {}, 1, 1, {}
while ARGV[argument] do
  local terms, change = cmsgpack.unpack(ARGV[argument]), ARGV[argument + 1]
  local fields = {'head', terms.revision, 'state', ARGV[argument + 2]}
  local lifetimes = terms.lifetimes or none
  argument = argument + 3
  for n, name in ipairs(terms.fields or none) do
    fields[2 * n + 3], fields[2 * n + 4], argument = name, ARGV[argument], argument + 1
  end
  local whole = change
  if terms.trimmed then whole, argument = ARGV[argument], argument + 1 end
  answers[#answers + 1] = commit(key, terms, lifetimes, change, whole, fields)
  key = key + 2 + #lifetimes + (terms.invites and 2 or 0) + (terms.score and 1 or 0)
end
return answers
