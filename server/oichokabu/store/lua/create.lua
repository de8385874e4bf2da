-- Creates a room unless one of its codes is taken. Returns 1 if the room is now ours.
local room, watch, invitation = unpack(KEYS)
local revision, code, lifetime = unpack(ARGV, 1, 3)

if redis.call('EXISTS', room, watch, invitation) > 0 then
  return redis.call('HGET', room, 'head') == revision and 1 or 0
end
redis.call('HSET', room, unpack(ARGV, 4))
redis.call('SET', watch, code, 'PX', lifetime)
redis.call('PEXPIRE', room, lifetime)
return 1
