-- Creates a room unless one of its codes is taken. Returns 1 if the room is now ours.
local room, watch = KEYS[1], KEYS[2]
local format, revision, state, code, expires = unpack(ARGV)

if redis.call('EXISTS', room, watch) > 0 then
  return redis.call('HGET', room, 'head') == revision and 1 or 0
end
redis.call('HSET', room, 'format', format, 'head', revision, 'state', state)
redis.call('SET', watch, code)
redis.call('PEXPIREAT', room, expires)
redis.call('PEXPIREAT', watch, expires)
return 1
