-- Stores one change if its parent is still the head, sets the room's deadline, and publishes.
-- Returns 1 if stored, 0 if not, and -1 if the room has moved on too far to tell.
local room, timers, watch = KEYS[1], KEYS[2], KEYS[3]
local parent, revision, not_after, state, change, recent, history,
  code, deadline, expires, sharded, own_subscriptions = unpack(ARGV, 1, 12)
local format, ring = '$FORMAT', $RECENT_CHANGES

local stored_format, head = unpack(redis.call('HMGET', room, 'format', 'head'))
if stored_format ~= format then return 0 end
if head ~= parent then
  -- A commit whose reply was lost comes again, and must recognise itself.
  if redis.call('HGET', room, history ~= '' and history or recent) == change then return 1 end
  local ahead = (tonumber(string.match(head or '', '^%d+')) or 0) - string.match(revision, '^%d+')
  return ahead >= ring and -1 or 0
end

-- A change that sat in a frozen node or a stalled Redis was decided at a time long past.
local time = redis.call('TIME')
if time[1] * 1000 + time[2] / 1000 > tonumber(not_after) then return 0 end

-- A full Redis refuses only a script's first write, so this one comes first.
if history == '' then
  redis.call('HSET', room, 'head', revision, 'state', state, recent, change, unpack(ARGV, 13))
else
  redis.call('HSET', room, 'head', revision, 'state', state, recent, history, history, change,
    unpack(ARGV, 13))
end
if deadline == '' then
  redis.call('ZREM', timers, code)
else
  redis.call('ZADD', timers, deadline, code)
end
if expires ~= '' then
  redis.call('PEXPIREAT', room, expires)
  redis.call('PEXPIREAT', watch, expires)
end

-- Most tables sit on one node, which has no need to hear its own news.
local listeners = redis.call('PUBSUB', sharded == '1' and 'SHARDNUMSUB' or 'NUMSUB', room)[2]
if listeners > tonumber(own_subscriptions) then
  local news = table.concat({'change', format, revision, parent, change, state}, '\n')
  redis.call(sharded == '1' and 'SPUBLISH' or 'PUBLISH', room, news)
end
return 1
