-- Replaces a finished match's history by its record, provided that it still ends as it did.
local room = KEYS[1]
local match, length, last_change, record = unpack(ARGV)
local history = 'history:' .. match .. ':'
if redis.call('HGET', room, history .. length) ~= last_change then return end

local fields = {'finished:' .. match}
for number = 1, length do fields[number + 1] = history .. number end
-- Deleting comes first, as a full Redis refuses only a script's first write.
for first = 1, #fields, 1000 do
  redis.call('HDEL', room, unpack(fields, first, math.min(first + 999, #fields)))
end
redis.call('HSET', room, 'record:' .. match, record, 'packed', match)
