-- Replaces the fields of a room of format 1, provided that its head is still the one that was read.
local room = KEYS[1]
local stored = redis.call('HMGET', room, 'format', 'head')
if stored[1] ~= '1' or stored[2] ~= ARGV[1] then return end
redis.call('HSET', room, unpack(ARGV, 2))
redis.call('HDEL', room, 'chat', 'crowd', 'results')
for round = 1, 30 do redis.call('HDEL', room, 'result:' .. round) end
