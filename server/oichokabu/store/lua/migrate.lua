-- Brings a room into today's format, provided that its format and head are those that were read.
local room = KEYS[1]
local stored = redis.call('HMGET', room, 'format', 'head')
if stored[1] ~= ARGV[1] or (stored[2] or '') ~= ARGV[2] then return end
-- Only format 1 has these. Deleting comes first, so that a full Redis lets the rest through.
redis.call('HDEL', room, 'chat', 'crowd', 'results')
for round = 1, 30 do redis.call('HDEL', room, 'result:' .. round) end
redis.call('HSET', room, unpack(ARGV, 3))
