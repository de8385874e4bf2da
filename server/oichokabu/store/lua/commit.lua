-- Stores changes, each to its own room and only if its parent is still the head there. With each
-- it may index the room's deadline, and publish. It answers each with 'stored', 'refused', 'unknown'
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

-- `key` is the place in KEYS of the room. The keys whose expiry moves follow, and its timer index
-- if `index` is given, as the room's code and any deadline.
local function commit(key, change, fields,
    parent, not_after, recent, history, own_subscriptions, index, lifetimes)
  local room, revision = KEYS[key], fields[2]
  local stored = try('HMGET', room, 'format', 'head')
  if stored.err then return stored end
  if stored[1] ~= format then return 'refused' end
  local head = stored[2]
  if head ~= parent then return fate(room, head, revision, recent, change) end

  -- A change that sat in a frozen node or a stalled Redis was decided at a time long past.
  if now > not_after then return 'refused' end

  -- A full Redis refuses only a script's first write, so no lesser write may come before this.
  if history == '' then
    call('HSET', room, recent, change, unpack(fields))
  else
    call('HSET', room, recent, history, history, change, unpack(fields))
  end
  for place, lifetime in ipairs(lifetimes) do call('PEXPIRE', KEYS[key + place], lifetime) end
  if index then
    local timers, code, deadline = KEYS[key + #lifetimes + 1], unpack(index)
    local indexed = deadline and try('ZADD', timers, deadline, code) or try('ZREM', timers, code)
    if type(indexed) == 'table' then return indexed end
  end

  -- Most tables sit on one node, which has no need to hear its own news.
  -- News is only a hint, so a failure to publish it fails no change.
  local listeners = try('PUBSUB', '$COUNT_LISTENERS', room)[2]
  if not listeners or listeners > own_subscriptions then
    try('$PUBLISH', room, news(revision, parent, change, fields))
  end
  return 'stored'
end

-- A commit is one argument: its terms as MessagePack, its change, and the values of its fields.
-- The last terms are `index`, `lifetimes`, its fields' names, and the sizes of what follows.
local answers, key = {}, 1
for place, packed in ipairs(ARGV) do
  local at, terms = cmsgpack.unpack_one(packed)
  local index, lifetimes, names, sizes = unpack(terms, #terms - 3)
  local change, fields = string.sub(packed, at + 1, at + sizes[1]), {}
  for n, name in ipairs(names) do
    at = at + sizes[n]
    fields[2 * n - 1], fields[2 * n] = name, string.sub(packed, at + 1, at + sizes[n + 1])
  end
  answers[place] = commit(key, change, fields, unpack(terms))
  key = key + 1 + #lifetimes + (index and 1 or 0)
end
return answers
