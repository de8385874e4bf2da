-- Puts the given fields in place of a match's history up to `length`, provided that the change there
-- is still the one that was read. They are its record, or those changes zipped.
local room = KEYS[1]
local match, length, last_change = unpack(ARGV, 1, 3)
local history = 'history:' .. match .. ':'
if redis.call('HGET', room, history .. length) ~= last_change then return end

local fields = {'zipped:' .. match}
for number = 1, length do fields[number + 1] = history .. number end
if ARGV[4] == 'record:' .. match then fields[#fields + 1] = 'finished:' .. match end
-- Deleting comes first, as a full Redis refuses only a script's first write.
for first = 1, #fields, 1000 do
  redis.call('HDEL', room, unpack(fields, first, math.min(first + 999, #fields)))
end
redis.call('HSET', room, unpack(ARGV, 4))
