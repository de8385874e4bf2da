-- Renews one node's lease. Returns the time, how far that is ahead of Redis's own clock, when the
-- last outage ended, and the live nodes.
local leases = KEYS[1]
local node, was_cut_off = ARGV[1], ARGV[2] == '1'
local lease, silence, trial = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])

local time = redis.call('TIME')
local marks = redis.call('HMGET', leases, 'renewed', 'outage_ended', 'clock_lead')
local renewed, lead = tonumber(marks[1] or 0), tonumber(marks[3] or 0)
local now = time[1] * 1000 + math.floor(time[2] / 1000) + lead
-- Our time goes on from where it was when the clock is set back, or every deadline would wait.
local set_back = renewed - now > 100
if set_back then lead, now = lead + renewed - now, renewed end
-- If no node at all has got through for a while, none could have renewed its lease either.
-- A clock that is set forward looks just the same.
local all_cut_off = set_back or now - renewed > silence
local outage_ended = (all_cut_off or was_cut_off) and now or tonumber(marks[2] or 0)
redis.call('HSET', leases, 'renewed', now, 'outage_ended', outage_ended, 'clock_lead', lead,
  'node:' .. node, now + lease)
if trial > 0 then
  redis.call('HSET', leases, 'trial', string.rep('.', trial))
  redis.call('HDEL', leases, 'trial')
end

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
return {now, lead, outage_ended, live}
