-- Deletes a room, its place among the timers and its other keys. A node cannot read the message that
-- follows, so it asks Redis, and finds the room gone.
local room, timers = KEYS[1], KEYS[2]
local code, publish = unpack(ARGV)
redis.call('DEL', room, unpack(KEYS, 3))
redis.call('ZREM', timers, code)
redis.call(publish, room, 'erased')
