-- Moves a room's place in the index up to its deadline, provided that the room has not changed.
local room, timers = KEYS[1], KEYS[2]
local revision, deadline, code = unpack(ARGV)
if redis.call('HGET', room, 'head') == revision then redis.call('ZADD', timers, deadline, code) end
