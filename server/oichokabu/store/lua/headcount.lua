-- Notes how many spectators one node holds, forgets nodes that are gone, and publishes the counts.
-- Returns them too, or nothing if the room is damaged.
local room = KEYS[1]
local format, sharded, node, count = unpack(ARGV, 1, 4)

local stored = redis.call('HMGET', room, 'format', 'spectators', 'head')
if stored[1] ~= format then return '{}' end
local readable, before = pcall(cjson.decode, stored[2] or '{}')
if not (readable and type(before) == 'table' and stored[3]) then return false end

local after = {}
for index = 5, #ARGV do after[ARGV[index]] = before[ARGV[index]] end
after[node] = count ~= '0' and tonumber(count) or nil

local counts = next(after) and cjson.encode(after) or '{}'
redis.call('HSET', room, 'spectators', counts)
local news = table.concat({'spectators', format, stored[3], counts}, '\n')
redis.call(sharded == '1' and 'SPUBLISH' or 'PUBLISH', room, news)
return counts
