-- Renews one node's lease. Returns the time, how far that is ahead of Redis's own clock, when the
-- last outage ended, the live nodes, and the bytes that the others have promised to their matches.
local leases = KEYS[1]
local node, was_cut_off, has_written = ARGV[1], ARGV[2] == '1', ARGV[3] == '1'
local lease, silence, trial = tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])

local time = redis.call('TIME')
local marks = redis.call('HMGET', leases, 'renewed', 'outage_ended', 'clock_lead', 'node:' .. node)
local renewed, lead, is_new = tonumber(marks[1] or 0), tonumber(marks[3] or 0), not marks[4]
local now = time[1] * 1000 + math.floor(time[2] / 1000) + lead
-- Our time goes on from where it was when the clock is set back, or every deadline would wait.
local set_back = renewed - now > 100
if set_back then lead, now = lead + renewed - now, renewed end
-- If no node at all has got through for a while, none could have renewed its lease either.
-- A clock that is set forward looks just the same.
local all_cut_off = set_back or now - renewed > silence
local outage_ended = (all_cut_off or was_cut_off) and now or tonumber(marks[2] or 0)

local kept = {'renewed', now, 'outage_ended', outage_ended, 'clock_lead', lead,
  'node:' .. node, now + lease, 'promised:' .. node, ARGV[7]}
local promised = 0
local live, lapsed, fields = {node}, {}, redis.call('HGETALL', leases)
for index = 1, #fields, 2 do
  local other = string.match(fields[index], '^node:(.+)')
  if other and other ~= node then
    local ends = all_cut_off and now + lease or tonumber(fields[index + 1])
    if ends > now then
      table.insert(live, other)
      table.insert(kept, fields[index])
      table.insert(kept, ends)
      promised = promised + (redis.call('HGET', leases, 'promised:' .. other) or 0)
    else
      table.insert(lapsed, fields[index])
      table.insert(lapsed, 'promised:' .. other)
    end
  end
end

-- An idle server lets the disk rest: a renewal with nothing to tell stays out of the append-only
-- log. A Redis that restarts then finds every lease old, which counts as an outage, as it should.
if not (has_written or is_new or was_cut_off or all_cut_off or #lapsed > 0) then
  redis.set_repl(redis.REPL_REPLICA)
end
redis.call('HSET', leases, unpack(kept))
if #lapsed > 0 then redis.call('HDEL', leases, unpack(lapsed)) end
if trial > 0 then
  redis.call('HSET', leases, 'trial', string.rep('.', trial))
  redis.call('HDEL', leases, 'trial')
end
return {now, lead, outage_ended, live, promised}
