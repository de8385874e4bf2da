-- Renews one node's lease. Returns the time, when the last outage ended, and the live nodes.
local leases = KEYS[1]
local node, was_cut_off = ARGV[1], ARGV[2] == '1'
local lease, silence = tonumber(ARGV[3]), tonumber(ARGV[4])

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local marks = redis.call('HMGET', leases, 'renewed', 'outage_ended')
-- If no node at all has got through for a while, none could have renewed its lease either.
local all_cut_off = now - tonumber(marks[1] or 0) > silence
local outage_ended = (all_cut_off or was_cut_off) and now or tonumber(marks[2] or 0)
redis.call('HSET', leases, 'renewed', now, 'outage_ended', outage_ended, 'node:' .. node, now + lease)

local live, fields = {}, redis.call('HGETALL', leases)
for index = 1, #fields, 2 do
  local other = string.match(fields[index], '^node:(.+)')
  if other then
    if all_cut_off then redis.call('HSET', leases, fields[index], now + lease) end
    if all_cut_off or tonumber(fields[index + 1]) > now then
      live[#live + 1] = other
    else
      redis.call('HDEL', leases, fields[index])
    end
  end
end
return {now, outage_ended, live}
